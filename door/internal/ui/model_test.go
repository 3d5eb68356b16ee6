package ui

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/store"
	"soldoor/door/internal/ui/events"
	"soldoor/door/internal/view"
)

var orders = flag.Int("orders", 4, "how many random orders of deeds to try through the screens")

// A model has players press keys and a sysop interfere, and holds each screen against the
// database's attempts and results, which it reads by itself. Package race tries more orders.
type model struct {
	*bbs
	random *rand.Rand
	raw    *sql.DB
	names  []string
	calls  map[string]racer // of those who are on
	story  []string
	done   map[string]bool // kinds of deed
	seen   map[int64]string
	met    map[string]int
}

func (m *model) fail(format string, args ...any) {
	m.t.Helper()
	m.t.Fatalf("%s\nafter %s", fmt.Sprintf(format, args...), strings.Join(m.story, ", "))
}

func (m *model) numbers(query string, args ...any) (found []int64) {
	rows, err := m.raw.Query(query, args...)
	m.ok(err)
	defer rows.Close()
	for rows.Next() {
		var n int64
		m.ok(rows.Scan(&n))
		found = append(found, n)
	}
	m.ok(rows.Err())
	return found
}

func (m *model) has(query string, args ...any) bool { return len(m.numbers(query, args...)) > 0 }

// player returns 0 for one who has yet to call, or has been deleted.
func (m *model) player(name string) (id game.PlayerID, banned bool) {
	for _, found := range m.numbers("SELECT player FROM logins WHERE login LIKE ? || '%'", name) {
		return game.PlayerID(found), m.has("SELECT 1 FROM players WHERE id = ? AND banned", found)
	}
	return 0, false
}

// hangUp ends the calls of a player, under whichever name they came in.
func (m *model) hangUp(player game.PlayerID) {
	for name, r := range m.calls {
		if r.id() == player {
			r.Close()
			delete(m.calls, name)
		}
	}
}

func (m *model) sysop(deed string, player, other game.PlayerID) {
	switch results := m.numbers("SELECT id FROM results"); {
	case deed == "strike" && len(results) > 0:
		_, err := m.db.Results.Remove(results[m.random.IntN(len(results))], func(*store.Record) {})
		m.ok(err)
		return
	case deed == "strike", player == 0:
		return
	case deed == "ban":
		m.ok(m.db.Players.SetBanned(player, true))
	case deed == "delete":
		m.ok(m.db.Players.Delete(player))
	case other == 0 || other == player:
		return
	default:
		m.ok(m.Games.Merge(player, other))
		if m.has("SELECT 1 FROM players WHERE id = ? AND banned", other) {
			m.hangUp(other)
		}
	}
	m.hangUp(player)
}

func (r racer) offers(command string) bool { return view.Offers(r.View().Offered(), command) }

func (r racer) give(command string) { r.obey(look.Intent{Input: view.Input{Command: command}}) }

// toMenu shows that every screen has a way out.
func (m *model) toMenu(r racer) {
	for range 5 {
		if r.View().First {
			return
		}
		r.give(view.Back)
	}
	m.fail("there is no way out of\n%s", r.picture())
}

// give finds a screen that offers a command: this one, Races, or one of Your games.
func (m *model) give(r racer, command string) {
	for _, keys := range []string{"R", "Y" + string(rune('A'+m.random.IntN(2)))} {
		if !r.offers(command) {
			m.toMenu(r)
			r.press(keys)
		}
	}
	if r.offers(command) {
		r.give(command)
	}
}

func (m *model) atTable(r racer, deed string) {
	if _, isTable := r.View().Body.(*view.Table); !isTable {
		r.give(view.Back) // from the help
	}
	switch deed {
	case "walk-out":
		r.press("QY")
	case "help":
		r.press("?")
	case "move", "challenge", "pair":
		r.putUp(1)
	case "finish", "rematch", "accept":
		r.press("NY")
	}
}

var deeds = strings.Fields(strings.Repeat("challenge accept accept move finish ", 6) +
	strings.Repeat("decline withdraw rematch wait ", 3) +
	"pair pair pair hang-up hang-up walk-out help strike strike ban merge delete")

func (m *model) step() {
	name, otherName := m.names[m.random.IntN(len(m.names))], m.names[m.random.IntN(len(m.names))]
	deed := deeds[m.random.IntN(len(deeds))]
	m.story = append(m.story, name+" "+deed+" ("+otherName+")")
	m.done[deed] = true
	player, banned := m.player(name)
	other, _ := m.player(otherName)
	r, isOn := m.calls[name]
	switch {
	case deed == "wait":
		m.wait([]time.Duration{time.Minute, game.RaceTime, 40 * time.Hour}[m.random.IntN(3)])
	case deed == "strike", deed == "ban", deed == "merge", deed == "delete":
		m.sysop(deed, player, other)
	case banned:
		m.ok(m.db.Players.SetBanned(player, false))
	case !isOn:
		m.calls[name] = m.call(name)
	case deed == "hang-up":
		m.hangUp(player)
	case r.visit.InPlay != nil:
		m.atTable(r, deed)
	case deed == "challenge":
		m.give(r, "challenge")
		if r.View().Form() != nil {
			r.press(otherName + "\r")
		}
	case deed == "pair":
		m.give(r, "race-again")
	case deed == "decline", deed == "withdraw", deed == "rematch":
		m.give(r, deed)
	default:
		m.give(r, "play")
	}
}

// wait lets those who are on have the tick at which their race's time is up.
func (m *model) wait(d time.Duration) {
	for end := m.now.Add(d); m.now.Before(end); {
		next := end.Sub(m.now)
		for _, r := range m.calls {
			if table := r.visit.InPlay; table != nil {
				next = min(next, max(time.Second, table.Attempt().Ends.Sub(m.now)))
			}
		}
		m.pass(next)
		m.tickAll()
	}
	// The calendar is kept by whoever calls.
	m.ok(m.Events.Maintain())
}

func (m *model) tickAll() {
	for _, name := range m.names {
		if r, isOn := m.calls[name]; isOn {
			r.tick()
		}
	}
}

// A part is one side of a race, by its attempt rather than by what the race has noted.
type part struct {
	player                   game.PlayerID
	banned                   bool
	begun, underWay, hasGame bool
	walkedOut                bool
	cardsUp, took            int
}

func (m *model) parts(race int64) (parts [2]part, kind string) {
	for seat := range parts {
		p := &parts[seat]
		m.ok(m.raw.QueryRow(`SELECT kind, ifnull(s.player, 0), ifnull(banned, 0), a.id IS NOT NULL, a.game IS NOT NULL,
				ifnull(a.result = s.result, 0), ifnull(a.walked_out, 0) AND (seat = 0 OR kind = 'challenge'),
				ifnull(a.cards_up, 0), ifnull(a.took, 0) / 100
			FROM races r JOIN race_sides s ON race = r.id LEFT JOIN players p ON p.id = s.player
			LEFT JOIN attempts a ON a.deal = r.deal AND a.player = s.player WHERE r.id = ? AND seat = ?`, race, seat).
			Scan(&kind, &p.player, &p.banned, &p.begun, &p.underWay, &p.hasGame, &p.walkedOut, &p.cardsUp, &p.took))
	}
	return parts, kind
}

func (p part) rank() []int {
	switch {
	case !p.begun:
		return []int{0}
	case p.walkedOut:
		return []int{1, p.cardsUp, -p.took}
	}
	return []int{2, p.cardsUp, -p.took}
}

// claims returns, for each phrase of a race's screen, whether it would be true.
func (m *model) claims(me, rival part) map[string]bool {
	// The house has no attempt, and a deletion or a merge may take one away.
	unknown := rival.player == 0 || m.done["merge"] && (!me.hasGame || !rival.hasGame)
	stands := (me.hasGame || !me.begun) && (rival.hasGame || !rival.begun)
	order := slices.Compare(me.rank(), rival.rank())
	here := rival.player != 0 && !rival.banned
	return map[string]bool{
		"You won the race":     unknown || stands && order > 0,
		"You lost the race":    unknown || stands && order < 0,
		"A dead heat":          unknown || stands && order == 0,
		"Your race is running": me.underWay,
		"is still racing":      me.hasGame && rival.underWay && here,
		"You are challenged":   !me.begun && here,
		"to answer":            (!me.begun || !rival.begun) && here,
		"has accepted":         !me.begun && rival.begun && here,
		"to play, or loses":    me.hasGame && !rival.begun && here,
		"The race is off":      !me.underWay,
		"declined":             m.done["decline"] && (!me.begun || !rival.begun),
		"withdr":               m.done["withdraw"] && (!me.begun || !rival.begun),
		"sysop closed":         m.done["ban"] || m.done["delete"],
		"sysop merged":         m.done["merge"],
		"struck your":          m.done["strike"] && (!me.hasGame || m.done["merge"]),
		"struck their":         m.done["strike"] && (!rival.hasGame || m.done["merge"]),
	}
}

// checkRaceScreen returns the headline.
func (m *model) checkRaceScreen(r racer, me, rival part) (headline string) {
	// Neither a message nor the keys are claims about the race.
	page := r.View().Body.(*view.Page)
	words := fmt.Sprint(page.Banner, page.Blocks)
	for phrase, holds := range m.claims(me, rival) {
		if !strings.Contains(words, phrase) {
			continue
		}
		if !holds {
			m.fail("%q is not true of %+v against %+v:\n%s", phrase, me, rival, r.picture())
		}
		m.met[phrase]++
		if _, isLast := answering[phrase]; isLast {
			headline = phrase
		}
	}
	return headline
}

// answering has what the rival must be told, for each way that a race can end.
var answering = map[string]string{
	"You won the race":  "You lost the race",
	"You lost the race": "You won the race",
	"A dead heat":       "A dead heat",
	"The race is off":   "The race is off",
}

// checkRace opens a race for both sides, as on a later call.
func (m *model) checkRace(id int64) {
	parts, kind := m.parts(id)
	state := fmt.Sprint(parts, m.numbers("SELECT unicode(state) * 256 + length(state) FROM races WHERE id = ?", id))
	if m.seen[id] == state || parts[0].player == parts[1].player {
		return
	}
	m.seen[id] = state
	var headlines []string
	for seat, me := range parts {
		name := slices.IndexFunc(m.names, func(name string) bool { id, _ := m.player(name); return id == me.player })
		if me.player == 0 || me.banned || seat == 1 && kind != "challenge" && !parts[0].hasGame {
			continue
		}
		r := m.call(m.names[name])
		r.take(events.OpenRace(&r.visit, id))
		headlines = append(headlines, m.checkRaceScreen(r, me, parts[1-seat]))
	}
	if len(headlines) == 2 && answering[headlines[0]] != headlines[1] {
		m.fail("the sides of race %d are told %q", id, headlines)
	}
}

func (m *model) checkCall(r racer) {
	if table := r.visit.InPlay; table != nil {
		const racing = `SELECT 1 FROM attempts a JOIN races r ON r.deal = a.deal JOIN race_sides s ON race = r.id
			WHERE a.id = ? AND game IS NOT NULL AND state = 'open' AND s.player = a.player`
		if !m.has(racing, table.Attempt().ID) || !r.Racing() {
			m.fail("%s plays on in a race that is over", r.visit.Player.Name)
		}
	}
	var id int64
	if _, err := fmt.Sscanf(r.View().Bookmark, "race-%d", &id); err != nil {
		return
	}
	if !m.has("SELECT 1 FROM races WHERE id = ?", id) {
		m.fail("%s looks at a race that is gone:\n%s", r.visit.Player.Name, r.picture())
	}
	if parts, _ := m.parts(id); parts[0].player != parts[1].player {
		seat := slices.IndexFunc(parts[:], func(p part) bool { return p.player == r.id() })
		m.checkRaceScreen(r, parts[seat], parts[1-seat])
	}
}

func (m *model) check() {
	m.tickAll()
	m.tickAll() // one racer's tick may have changed another's race
	for _, r := range m.calls {
		m.checkCall(r)
	}
	for _, id := range m.numbers("SELECT id FROM races") {
		m.checkRace(id)
	}
	const wrongRating = `SELECT p.id FROM players p LEFT JOIN ratings ON player = p.id WHERE ifnull(rating, 1500) != 1500 + (
		SELECT total(iif(seat = 0, gain, -gain)) FROM race_sides s JOIN races r ON r.id = race WHERE s.player = p.id)`
	if !m.done["merge"] && m.has(wrongRating) {
		m.fail("a rating is not the sum of the races that stand")
	}
}

// finish shows that nobody is stuck: every race ends by itself, and everyone can race again.
func (m *model) finish() {
	m.wait(73 * time.Hour)
	m.check()
	if m.has("SELECT 1 FROM races WHERE state = 'open' UNION ALL SELECT 1 FROM games") {
		m.fail("a race is left open")
	}
	for _, r := range m.calls {
		m.toMenu(r)
		r.do("RP", "You race")
		r.do("NY", "cards to")
	}
}

func TestAnyOrderOfDeedsLeavesNobodyStuckAndEveryScreenTrue(t *testing.T) {
	met := map[string]int{}
	for seed := range uint64(*orders) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			m := &model{
				bbs:    newBBS(t, window(80, 24)),
				random: rand.New(rand.NewPCG(seed, 0)),
				names:  []string{"Ada", "Bob", "Cy"}[:2+seed%2],
				calls:  map[string]racer{},
				done:   map[string]bool{},
				seen:   map[int64]string{},
				met:    met,
			}
			var err error
			m.raw, err = sql.Open("sqlite", filepath.Join(m.dir, store.FileName))
			m.ok(err)
			defer m.raw.Close()
			for _, name := range m.names {
				m.calls[name] = m.call(name)
			}
			for range 40 {
				m.step()
				m.check()
			}
			m.finish()
		})
	}
	t.Log("times that each phrase was checked:", met)
}
