package event

import (
	"cmp"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// An installation is a real database, with its clock in the test's hands.
type installation struct {
	*Service
	t      *testing.T
	dir    string
	now    time.Time
	random func() uint64
}

func install(t *testing.T) *installation {
	t.Parallel()
	var mu sync.Mutex
	source := rand.New(rand.NewPCG(1, 2))
	in := &installation{t: t, dir: t.TempDir(), now: time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC)} // a Monday
	in.random = func() uint64 { mu.Lock(); defer mu.Unlock(); return source.Uint64() }
	in.Service = in.node()
	return in
}

// node opens the database again, as another door would.
func (in *installation) node() *Service {
	cfg, db := config.Default(), must(store.Open(in.dir))
	cfg.Location = time.UTC
	in.t.Cleanup(func() { db.Close() })
	inForce := settings.New(&cfg)
	now := clock.New(func() time.Time { return in.now }, inForce.Zone)
	return New(db, now, inForce, play.New(db, now, inForce, in.random, func() {}), func() {})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (in *installation) ok(err error) {
	in.t.Helper()
	if err != nil {
		in.t.Fatal(err)
	}
}

func (in *installation) refused(err error, words string) {
	in.t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		in.t.Fatalf("got error %v, want one with %q", err, words)
	}
}

func (in *installation) call(name string) *play.Player {
	id := store.Identity{Realm: "test", Login: name}
	who, err := in.store.Players.Find(id)
	if err != nil {
		who = must(in.store.Players.Add(id, name, "", in.now))
	}
	return must(in.games.Player(who, netip.Addr{}, slog.New(slog.DiscardHandler)))
}

func (in *installation) pass(d time.Duration) {
	in.now = in.now.Add(d)
	in.ok(in.Maintain())
}

// playUp follows a win until so many cards are up, a second to a move.
func (in *installation) playUp(table *play.Table, cards int) *play.Table {
	for _, m := range solver.Solve(in.t.Context(), table.Position(), solver.DefaultBudget).Moves {
		if game.CardsUp(new(table.Position())) < cards {
			in.now = in.now.Add(time.Second)
			in.ok(table.Play(m))
		}
	}
	return table
}

// race plays a player's next race as far as so many cards, and returns how it stands.
func (in *installation) race(p *play.Player, cards int) race.Seen {
	id, table := in.start(p)
	in.ok(in.playUp(table, cards).End())
	in.ok(in.Maintain())
	return must(in.Race(p, id))
}

func (in *installation) start(p *play.Player) (int64, *play.Table) {
	var id int64
	if waiting := must(in.Waiting(p)); len(waiting) > 0 {
		id = waiting[0].ID
	} else {
		id = must(in.Pair(in.t.Context(), p))
	}
	table, _, err := in.Start(p, id, 0)
	in.ok(err)
	return id, table
}

// playAs plays a table's deal as the house would, and as slowly.
func (in *installation) playAs(p *play.Player, table *play.Table, strength solver.Strength) {
	saved := must(in.store.Records.Load(p.ID)).Saved[table.Mode()]
	moves, _, err := solver.PlayBlind(in.t.Context(), saved.Rules(), saved.Deal, strength)
	in.ok(err)
	actions := atHumanPace(moves, strength)
	for i := range actions.Len() {
		in.now = table.Attempt().Starts.Add(actions.At(i).Clock)
		in.ok(table.Play(actions.At(i).Move))
	}
	in.ok(table.End())
}

var draw engine.Move

// Play takes a tournament by its name.
func (in *installation) Play(p *play.Player, name string) (*play.Table, error) {
	named, err := in.store.Tournaments.Named(name)
	if len(named) == 0 {
		return nil, cmp.Or(err, store.ErrNotFound)
	}
	return in.Service.Play(p, named[0].ID)
}
