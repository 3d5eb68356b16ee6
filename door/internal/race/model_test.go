package race

import (
	"errors"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
)

var orders = flag.Int("orders", 2000, "how many random orders of changes to try")

// A world is players and their races, kept as a store would keep them. Beside each race it
// notes what has been done to it, by which the race's own account is checked.
type world struct {
	random  *rand.Rand
	now     time.Time
	players []*person
	races   []*noted
	news    map[string]game.News
	made    int64
	results int64
	story   []string
}

type person struct {
	Racer
	banned, deleted bool
	atPlay          *noted
	fromDropped     Racer // what is in their rating from races that a merge has dropped
}

type noted struct {
	Race
	people    [2]*person // nil for the house
	began     [2]time.Time
	finishes  [2]*game.Showing
	struck    [2]bool
	declined  bool
	withdrawn bool
	closed    bool
	merged    bool
	checked   Race
}

func newWorld(seed uint64) *world {
	w := &world{
		random: rand.New(rand.NewPCG(seed, 0)),
		now:    time.Date(2031, 3, 10, 12, 0, 0, 0, time.UTC),
		news:   map[string]game.News{},
	}
	for i, name := range []string{"Ada", "Bob", "Cy"}[:2+seed%2] {
		racer := Racer{ID: game.PlayerID(i + 1), Name: name, Rating: game.FirstRating}
		w.players = append(w.players, &person{Racer: racer})
	}
	return w
}

func pick[T any](w *world, from []T) (chosen T, found bool) {
	if len(from) == 0 {
		return chosen, false
	}
	return from[w.random.IntN(len(from))], true
}

func (p *person) gone() bool { return p != nil && (p.banned || p.deleted) }

// read brings up to date what a store would look up.
func (w *world) read(n *noted) {
	for seat, p := range n.people {
		if p == nil {
			continue
		}
		n.Sides[seat].Racer, n.Sides[seat].Gone = p.Racer, p.gone()
		if p.deleted {
			n.Sides[seat].Racer, n.Sides[seat].Result = Racer{}, 0
		}
	}
}

// change reports whether the race took it.
func (w *world) change(n *noted, change func(*Race) error) bool {
	w.read(n)
	before := n.Race
	if err := change(&n.Race); err != nil {
		if n.Race != before {
			panic("a refusal has changed the race")
		}
		return false
	}
	w.follow(n, &before)
	return true
}

func (w *world) always(n *noted, change func(*Race)) {
	w.change(n, func(r *Race) error { change(r); return nil })
}

func (w *world) follow(n *noted, before *Race) {
	for _, seat := range Seats {
		effect, p := n.Since(before, seat, w.now), n.people[seat]
		if p == nil {
			continue
		}
		p.Rating += effect.Rating
		p.Races += effect.Races
		if effect.Stop {
			p.atPlay = nil
		}
		if effect.Untell {
			delete(w.news, n.Topic(seat))
		}
		if effect.News != nil {
			w.news[effect.News.Topic] = *effect.News
		}
	}
}

func (w *world) racesOf(p *person, holds func(*noted, Seat) bool) (found []*noted) {
	for _, n := range w.races {
		if seat := slices.Index(n.people[:], p); seat >= 0 && holds(n, Seat(seat)) {
			found = append(found, n)
		}
	}
	return found
}

func (n *noted) seat(p *person) Seat { return Seat(slices.Index(n.people[:], p)) }

func playsIn(n *noted, seat Seat) bool { return seat == Maker || n.Kind == Challenge }

func openTo(n *noted, seat Seat) bool { return n.State == Open && playsIn(n, seat) }

func (w *world) add(n *noted) {
	var open []Race
	for _, other := range w.racesOf(n.people[Maker], openTo) {
		w.read(other)
		open = append(open, other.Race)
	}
	if instead, err := n.Admit(open); instead != nil || err != nil {
		return
	}
	w.made++
	n.ID = w.made
	w.races = append(w.races, n)
	w.follow(n, &Race{})
}

func (w *world) showing() game.Showing {
	cards := w.random.IntN(3)
	return game.Showing{CardsUp: cards, Took: time.Duration(cards*(1+w.random.IntN(2))) * time.Second}
}

func (w *world) challenge(p, other *person) {
	if p != other && !other.gone() {
		r := New(Challenge, p.Racer, Side{Racer: other.Racer}, w.now)
		w.add(&noted{Race: r, people: [2]*person{p, other}})
	}
}

func (w *world) pair(p, other *person) {
	recordings := w.racesOf(other, func(n *noted, seat Seat) bool {
		return seat == Maker && n.Kind != Challenge && n.Sides[Maker].Result != 0
	})
	recording, found := pick(w, recordings)
	rival, kind := Side{Racer: Racer{Name: "House"}, Showing: w.showing()}, House
	n := &noted{people: [2]*person{Maker: p}}
	if found && p != other && !other.gone() {
		rival, kind = recording.Sides[Maker], Recording
		rival.InRating, n.people[Rival] = false, other
	}
	n.Race = New(kind, p.Racer, rival, w.now)
	n.finishes[Rival] = &game.Showing{CardsUp: rival.CardsUp, Took: rival.Took}
	w.add(n)
}

func (w *world) start(p *person, n *noted) {
	seat := n.seat(p)
	if p.atPlay == nil && w.change(n, func(r *Race) error { return r.Start(seat, w.now) }) {
		p.atPlay, n.began[seat] = n, w.now
	}
}

func (w *world) finish(p *person, walkedOut bool) {
	n := p.atPlay
	if n == nil {
		return
	}
	showing, seat := w.showing(), n.seat(p)
	showing.WalkedOut = walkedOut
	w.results++
	p.atPlay, n.finishes[seat] = nil, &showing
	w.always(n, func(r *Race) { r.Finish(seat, showing, w.results, w.now) })
}

// pass ends the games whose players have hung up and let the time run out.
func (w *world) pass(d time.Duration) {
	w.now = w.now.Add(d)
	for _, p := range w.players {
		if n := p.atPlay; n != nil && w.now.Sub(n.began[n.seat(p)]) > game.RaceTime {
			w.finish(p, true)
		}
	}
	for _, n := range w.races {
		w.always(n, func(r *Race) { r.Settle(w.now) })
	}
}

func (w *world) close(p *person) {
	for _, n := range w.racesOf(p, func(n *noted, _ Seat) bool { return n.State == Open }) {
		n.closed = true
		w.always(n, func(r *Race) { r.Close(n.seat(p)) })
	}
}

func (w *world) merge(from, into *person) {
	if from == into || into.gone() {
		return
	}
	w.races = slices.DeleteFunc(w.races, func(n *noted) bool {
		between := n.State != Open && slices.Contains(n.people[:], from) && slices.Contains(n.people[:], into)
		if between && n.Sides[n.seat(into)].InRating {
			into.fromDropped.Rating += n.gainOf(n.seat(into))
			into.fromDropped.Races++
		}
		return between
	})
	for _, n := range w.races {
		wasOpen := n.State == Open
		w.always(n, func(r *Race) { r.Merge(from.ID, into.ID) })
		n.merged = n.merged || wasOpen && n.State == Off
		for seat, p := range n.people {
			if p == from {
				n.people[seat], n.Sides[seat].InRating = into, false
			}
		}
	}
	if from.atPlay != nil || into.atPlay != nil {
		panic("a merge has left a game under way")
	}
	from.deleted = true
}

func (w *world) strike(result int64) {
	for _, n := range w.races {
		w.read(n)
		for _, seat := range Seats {
			if n.Sides[seat].Result == result {
				n.struck[seat] = true
				w.always(n, func(r *Race) { r.Strike(seat) })
			}
		}
	}
}

func (w *world) step() {
	p, _ := pick(w, w.players)
	other, _ := pick(w, w.players)
	// Mostly an open race, but a stale screen may ask for any.
	n, has := pick(w, w.racesOf(p, openTo))
	if w.random.IntN(5) == 0 {
		n, has = pick(w, w.racesOf(p, playsIn))
	}
	deed, _ := pick(w, deeds)
	w.story = append(w.story, fmt.Sprint(p.Name, " ", deed, " (", other.Name, ")"))
	switch {
	case deed == "wait":
		wait, _ := pick(w, []time.Duration{time.Minute, 9 * time.Minute, 40 * time.Hour})
		w.pass(wait)
	case deed == "strike":
		w.strike(1 + w.random.Int64N(w.results+1))
	case p.gone():
		p.banned = false
	case deed == "ban":
		w.close(p)
		p.banned = true
	case deed == "delete":
		w.close(p)
		p.deleted = true
	case deed == "merge":
		w.merge(p, other)
	case deed == "challenge":
		w.challenge(p, other)
	case deed == "pair":
		w.pair(p, other)
	case deed == "finish", deed == "walk-out":
		w.finish(p, deed == "walk-out")
	case !has:
	case deed == "start":
		w.start(p, n)
	case deed == "decline":
		n.declined = w.change(n, func(r *Race) error { return r.Decline(n.seat(p)) }) || n.declined
	case deed == "withdraw":
		n.withdrawn = w.change(n, func(r *Race) error { return r.Withdraw(n.seat(p)) }) || n.withdrawn
	}
}

var deeds = strings.Fields(strings.Repeat("challenge pair wait walk-out start start start finish finish finish ", 8) +
	strings.Repeat("decline withdraw strike ", 3) + "ban ban delete merge")

// ahead works out from the finishes alone whether a seat beats the other.
func (n *noted) ahead(seat Seat) bool {
	rank := func(s *game.Showing) []int {
		switch {
		case s == nil:
			return []int{-1}
		case s.WalkedOut:
			return []int{0, s.CardsUp, -int(s.Took)}
		}
		return []int{1, s.CardsUp, -int(s.Took)}
	}
	return slices.Compare(rank(n.finishes[seat]), rank(n.finishes[seat.Other()])) > 0
}

// claims returns, for each phrase that a player may be shown, whether it would be true.
func (w *world) claims(n *noted, me Seat) map[string]bool {
	they := me.Other()
	mine, theirs := n.finishes[me], n.finishes[they]
	begun := func(seat Seat) bool { return !n.began[seat].IsZero() }
	racing := func(seat Seat) bool { return n.people[seat] != nil && n.people[seat].atPlay == n }
	spoilt := n.declined || n.withdrawn || n.closed || n.merged || n.struck != [2]bool{}
	late := w.now.Sub(n.Made) > AnswerTime
	both := mine != nil && theirs != nil
	level := both && mine.CardsUp == theirs.CardsUp
	ended := !spoilt && (both || late && begun(Rival))
	return map[string]bool{
		"You won":          ended && n.ahead(me),
		"You lost":         ended && n.ahead(they),
		"You tied":         ended && !n.ahead(me) && !n.ahead(they),
		"more up":          both && mine.CardsUp > theirs.CardsUp,
		"fewer up":         both && mine.CardsUp < theirs.CardsUp,
		"yours were up":    level && mine.Took < theirs.Took,
		"theirs were up":   level && mine.Took > theirs.Took,
		"the same time":    level && mine.Took == theirs.Took,
		"who walked out":   theirs != nil && theirs.WalkedOut,
		"you walked out":   mine != nil && mine.WalkedOut,
		"who never played": !begun(they),
		"you never played": !begun(me),
		"is running":       racing(me),
		"still racing":     racing(they) && mine != nil,
		"challenges you":   !spoilt && me == Rival && !begun(me),
		"to answer":        !spoilt && !begun(Rival),
		"has accepted":     !spoilt && me == Maker && begun(they),
		"to play, or lose": !spoilt && mine != nil && !begun(they),
		"is ready":         !spoilt && !begun(me),
		"You declined":     n.declined && me == Rival,
		"declined by":      n.declined && me == Maker,
		"You withdrew":     n.withdrawn && me == Maker,
		"was withdrawn":    n.withdrawn && me == Rival,
		"ran out":          late && !begun(me),
		"no answer":        late && !begun(they),
		"sysop closed":     n.closed,
		"sysop merged":     n.merged,
		"struck your":      n.struck[me],
		"struck their":     n.struck[they],
	}
}

// checkWords notes each phrase that has been met.
func checkWords(words string, claims, met map[string]bool) error {
	said := false
	for phrase, holds := range claims {
		if !strings.Contains(words, phrase) {
			continue
		}
		if !holds {
			return fmt.Errorf("%q is not true in %q", phrase, words)
		}
		said, met[phrase] = true, true
	}
	if !said {
		return fmt.Errorf("%q says nothing", words)
	}
	return nil
}

var opposite = map[Phase][]Phase{
	Playing:   {Playing, Invited, ToPlay, Following},
	Invited:   {Playing, ToPlay, Awaiting},
	ToPlay:    {Playing, Invited, Awaiting},
	Following: {Playing},
	Awaiting:  {Invited, ToPlay},
	Victory:   {Defeat},
	Defeat:    {Victory},
	DeadHeat:  {DeadHeat},
	CalledOff: {CalledOff},
}

func (w *world) checkSide(n *noted, seat Seat, met map[string]bool) error {
	p, seen, other := n.people[seat], n.seenFrom(seat), n.seenFrom(seat.Other())
	switch {
	case !slices.Contains(opposite[seen.Phase()], other.Phase()) || seen.Gain != -other.Gain:
		return fmt.Errorf("the sides disagree: %s and %s", seen.Brief(), other.Brief())
	case p == nil || p.gone() || n.people[Maker] == n.people[Rival]:
		return nil
	case (seen.Phase() == Playing) != (p.atPlay == n):
		return fmt.Errorf("%s's table is at odds with %q", p.Name, seen.Brief())
	case seen.IsOpen() && n.people[seat.Other()].gone():
		return fmt.Errorf("%s waits for a player who has gone", p.Name)
	case seen.MayPlay() && seen.Phase() != Playing && new(n.Race).Start(seat, w.now) != nil:
		return fmt.Errorf("%s is offered a race that cannot begin", p.Name)
	case seen.MayWatchRival() && n.finishes[seat] == nil, seen.Phase() == Invited && seen.Rival.Showing != game.Showing{}:
		return fmt.Errorf("%s learns of the rival's game too soon", p.Name)
	}
	claims := w.claims(n, seat)
	item, told := w.news[n.Topic(seat)]
	if told {
		if err := checkWords(item.String(), claims, met); err != nil {
			return fmt.Errorf("%s's news: %w", p.Name, err)
		}
	}
	if !playsIn(n, seat) && n.State == Open {
		return nil // a recording's owner is not shown it yet
	}
	// A ban keeps news from a player, and a strike takes it back.
	owed := n.Kind == Challenge && !n.closed && n.struck == [2]bool{}
	if owed && !told && (n.State != Open || seen.Phase() == Invited) && !w.wasBanned(p) {
		return fmt.Errorf("%s has not been told: %s", p.Name, seen.Brief())
	}
	return checkWords(seen.Account(time.UTC).String(), claims, met)
}

func (w *world) wasBanned(p *person) bool {
	return slices.ContainsFunc(w.story, func(deed string) bool { return strings.HasPrefix(deed, p.Name+" ban") })
}

func (w *world) check(met map[string]bool) error {
	ratings := map[*person]Racer{}
	for _, p := range w.players {
		ratings[p] = p.fromDropped
	}
	for _, n := range w.races {
		w.read(n)
		if n.State == Open || n.Race != n.checked {
			if err := errors.Join(w.checkSide(n, Maker, met), w.checkSide(n, Rival, met)); err != nil {
				return fmt.Errorf("race %d: %w", n.ID, err)
			}
			n.checked = n.Race
		}
		for _, seat := range Seats {
			if side := n.Sides[seat]; side.InRating {
				sum := ratings[n.people[seat]]
				ratings[n.people[seat]] = Racer{Rating: sum.Rating + n.gainOf(seat), Races: sum.Races + 1}
			}
		}
	}
	for _, p := range w.players {
		if sum := ratings[p]; !p.deleted && (p.Rating != game.FirstRating+sum.Rating || p.Races != sum.Races) {
			return fmt.Errorf("%s's rating is %+v, but the races that stand come to %+v", p.Name, p.Racer, sum)
		}
	}
	return nil
}

func (w *world) run(met map[string]bool) error {
	for range 40 {
		w.step()
		if err := w.check(met); err != nil {
			return err
		}
	}
	// Nobody is stuck: with no help from anyone, every race comes to an end.
	w.pass(AnswerTime + time.Second)
	for _, n := range w.races {
		if n.State == Open {
			return fmt.Errorf("race %d is open for ever", n.ID)
		}
	}
	return w.check(met)
}

func TestAnyOrderOfChangesLeavesBothSidesAgreedAndEveryWordTrue(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(*orders) {
		w := newWorld(seed)
		if err := w.run(met); err != nil {
			t.Fatalf("seed %d: %v, after\n%s", seed, err, strings.Join(w.story, "\n"))
		}
	}
	for phrase := range maps.Keys(newWorld(0).claims(&noted{}, Maker)) {
		if !met[phrase] {
			t.Errorf("no order led to %q", phrase)
		}
	}
}
