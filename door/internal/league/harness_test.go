package league_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/account"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, words ...string) {
	t.Helper()
	wantWords(t, fmt.Sprint(err), words...)
}

func wantWords(t testing.TB, text string, words ...string) {
	t.Helper()
	for _, w := range words {
		if !strings.Contains(text, w) {
			t.Errorf("no %q in:\n%s", w, text)
		}
	}
}

// A world is some BBSes with one clock, which starts at noon on a Thursday.
type world struct {
	testing.TB
	*doortest.Clock
	dealt atomic.Uint64
}

func newWorld(t testing.TB) *world {
	return &world{TB: t, Clock: doortest.NewClock(time.Date(2031, time.March, 20, 12, 0, 0, 0, time.UTC))}
}

// A bbs is opened for each thing that is done there, as a door's is.
type bbs struct {
	*world
	*doortest.Installation
	name, address string
}

func (w *world) bbs(name, zone, settings string) *bbs {
	return &bbs{
		world:        w,
		name:         name,
		Installation: doortest.NewInstallation(w.TB, fmt.Sprintf("name = %q\ntimezone = %q\n%s", name, zone, settings)),
	}
}

// hub returns one that is not being served.
func (w *world) hub() *bbs {
	b := w.bbs("The Attic", "UTC", "")
	b.address = doortest.FreeAddress(w.TB)
	b.must("league", "create", "Night Owls", "--address", b.address)
	return b
}

// newLeague returns a hub that is being served, and a member, both in UTC.
func newLeague(t testing.TB) (hub, member *bbs) {
	hub = newWorld(t).hub()
	hub.serve()
	return hub, hub.admit("Byte Cellar", "UTC")
}

func (b *bbs) serve() *doortest.Server {
	s := b.ServeHere(b.options())
	s.AddrOf("league")
	return s
}

func (b *bbs) invite(name string) (invitation string) {
	return strings.TrimSpace(b.must("league", "invite", name))
}

func (b *bbs) join(invitation string) error {
	_, err := b.do("league", "join", invitation)
	return err
}

func (b *bbs) admit(name, zone string) *bbs {
	member := b.bbs(name, zone, "")
	must(b, member.join(b.invite(name)))
	return member
}

func (b *bbs) options() door.Options { return door.Options{Now: b.Now} }

// do returns what a command has printed.
func (b *bbs) do(command ...string) (string, error) {
	out, _, err := b.Run(b.options(), command...)
	return out, err
}

func (b *bbs) must(command ...string) string {
	b.Helper()
	out, err := b.do(command...)
	must(b, err)
	return out
}

func (b *bbs) trySync() (string, error) { return b.do("league", "sync") }

func syncAll(all ...*bbs) {
	for _, b := range all {
		b.Helper()
		_, err := b.trySync()
		must(b, err)
	}
}

func (b *bbs) status() string { return b.must("league", "status") }

func (b *bbs) warnings() string {
	_, warnings, err := b.Run(b.options(), "check")
	must(b, err)
	return warnings
}

// A scoreLine is one of those that "scores --json" prints.
type scoreLine struct {
	Place                               int
	Name, BBS                           string
	Moves, Tries, Played, Wins, Players int
	Points                              float64
}

type scores struct {
	Daily           []scoreLine `json:"daily_today"`
	DailyBBSes      []scoreLine `json:"daily_bbses"`
	Tournament      []scoreLine `json:"tournament"`
	TournamentBBSes []scoreLine `json:"tournament_bbses"`
	Classic         []scoreLine `json:"classic"`
	ClassicBBSes    []scoreLine `json:"classic_bbses"`
}

// scores returns the league's tables of some days.
func (b *bbs) scores(days ...game.Day) (all []scores) {
	for _, day := range days {
		var report struct{ League scores }
		must(b, json.Unmarshal([]byte(b.must("scores", "--json", "--day", string(day))), &report))
		all = append(all, report.League)
	}
	return all
}

func (w *world) today() game.Day { return game.DayOf(w.Now()) }

// wantDaily takes the lines of today's table, each as "Ada (The Attic)".
func (b *bbs) wantDaily(want ...string) {
	b.Helper()
	var got []string
	for _, l := range b.scores(b.today())[0].Daily {
		got = append(got, l.Name+" ("+l.BBS+")")
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		b.Errorf("%s has the Daily %q, not %q", b.name, got, want)
	}
}

// A node is what a caller's screens stand on. It syncs only if it is told to.
type node struct {
	*bbs
	db     *store.Store
	clock  clock.Clock
	games  *play.Service
	events *event.Service
	news   *news.Service
	league *league.Service
}

func (b *bbs) onNode(use func(node)) {
	cfg, err := config.Load(b.Config, b.Data)
	must(b, err)
	n := node{bbs: b}
	n.db, err = store.Open(b.Data)
	must(b, err)
	defer n.db.Close()
	inForce := settings.New(&cfg)
	now := clock.New(b.Now, inForce.Zone)
	n.clock = now
	n.games = play.New(n.db, now, inForce, func() uint64 { return b.dealt.Add(1) }, func() {})
	n.events = event.New(n.db, now, inForce, n.games, func() {})
	n.news = news.New(n.db, now, inForce, n.events, func() {})
	n.league = league.New(n.db, now, inForce, n.games, "v2.0.0", slog.New(slog.DiscardHandler), func() {})
	defer n.league.Close()
	use(n)
}

func (n node) player(name string) *play.Player {
	who, err := account.New(n.db, n.Now).Vouched(line.Caller{Realm: "bbs", Name: name})
	must(n, err)
	p, err := n.games.Player(who, netip.Addr{}, slog.New(slog.DiscardHandler))
	must(n, err)
	return p
}

var wins sync.Map

// winOf returns the moves that win a position, or one draw if none are found soon.
func (w *world) winOf(start engine.Position, budget int) []engine.Move {
	moves, known := wins.Load(start)
	if !known {
		found := solver.Solve(w.Context(), start, budget).Moves
		if len(found) == 0 {
			found = []engine.Move{{}}
		}
		moves, _ = wins.LoadOrStore(start, found)
	}
	return moves.([]engine.Move)
}

// playOut makes up to so many moves towards a win, and ends the game.
func (n node) playOut(p *play.Player, table *play.Table, moves, budget int) game.Result {
	win := n.winOf(table.Position(), budget)
	for _, m := range win[:min(len(win), moves)] {
		if table.Outcome() == nil {
			must(n, table.Play(m))
		}
	}
	must(n, table.End())
	ended := table.Outcome().Result
	stored, err := n.db.Results.Recent(p.ID, ended.Board, 1)
	must(n, err)
	return stored[0]
}

// winDaily first wastes so many pairs of moves.
func (n node) winDaily(p *play.Player, waste int) game.Result {
	table, err := p.Open(n.Context(), game.Daily)
	must(n, err)
	for range waste {
		must(n, table.Play(engine.Move{}))
		must(n, table.Undo())
	}
	return n.playOut(p, table, play.MaxActions, solver.DefaultBudget)
}

func (b *bbs) winDaily(player string, waste int) (r game.Result) {
	b.onNode(func(n node) { r = n.winDaily(n.player(player), waste) })
	return r
}

// playWeek lays out a player's next deal of the league's tournament.
func (n node) playWeek(p *play.Player) (*play.Table, error) {
	week, err := n.events.Tournament("League week of " + string(game.LeagueWeek.On(n.clock.Today()).First))
	if err != nil {
		return nil, err
	}
	return n.events.Play(p, week.ID)
}
