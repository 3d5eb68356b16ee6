package ui

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/store"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A bbs is the real services on a real database. Its clock is in the test's hands.
type bbs struct {
	Services
	t      *testing.T
	dir    string
	db     *store.Store
	window look.Facts
	now    time.Time
}

// faults fails a test that has one logged.
type faults struct{ t *testing.T }

func (f faults) Write(line []byte) (int, error) {
	f.t.Errorf("%s", line)
	return len(line), nil
}

func newBBS(t *testing.T, window look.Facts) *bbs {
	b := &bbs{t: t, dir: t.TempDir(), window: window, now: time.Date(2031, 3, 10, 12, 0, 0, 0, time.UTC)}
	b.db = openStore(t, b.dir)
	b.Services = servicesOn(b.db, func() time.Time { return b.now }, asItComes)
	b.Log = slog.New(slog.NewTextHandler(faults{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	return b
}

func (b *bbs) ok(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *bbs) pass(d time.Duration) { b.now = b.now.Add(d) }

// A racer is a player's call.
type racer struct {
	*guest
	bbs *bbs
}

func (b *bbs) call(name string) racer {
	g := &guest{t: b.t, terminal: look.NewTerminal(func(art.Piece) *ansi.Canvas { return nil })}
	g.terminal.SetFacts(b.window)
	g.UI = New(b.Services, line.Caller{Realm: "bbs", Name: name}, nil, g.terminal)
	return racer{guest: g, bbs: b}
}

func (r racer) id() game.PlayerID { return r.visit.Player.ID }

// tick gives the screen the one that it has asked for, unless plain mode would not.
func (r racer) tick() {
	if pace := r.Pace(false); pace.After > 0 && pace.Needed {
		r.Tick()
		r.obey(look.Intent{})
	}
}

// words returns all that the screen says, on one line.
func (r racer) words() string {
	if !r.style().Plain {
		return strings.Join(everyPart(r.guest), " ")
	}
	r.terminal.Forget()
	return strings.Join(strings.Fields(r.printed()), " ")
}

// do presses keys, and wants some words on the screen then.
func (r racer) do(keys string, want ...string) {
	r.t.Helper()
	r.press(keys)
	words := r.words()
	for _, phrase := range want {
		if !strings.Contains(words, phrase) {
			r.t.Fatalf("after %q, %s's screen lacks %q:\n%s", keys, r.visit.Player.Name, phrase, words)
		}
	}
}

// sees wants some words on the screen with no key.
func (r racer) sees(want ...string) {
	r.t.Helper()
	r.tick()
	r.do("", want...)
}

// wins has a way to win from each position that has been asked about. The tests' deals are all alike.
var wins sync.Map

// putUp plays until so many more cards are up, at a second a move.
func (r racer) putUp(cards int) {
	for table := r.visit.InPlay; cards > 0 && table.Outcome() == nil && r.visit.InPlay == table; {
		position := table.Position()
		if _, known := wins.Load(position); !known {
			noteWin(position)
		}
		next, _ := wins.Load(position)
		move := next.(engine.Move)
		input := view.Input{Command: view.Move, Card: move.Card, Spot: view.Spot{Pile: move.To}}
		if move.IsDraw() {
			input = view.Input{Command: view.Draw}
		} else if move.To == engine.SuitStack {
			input.Spot.Suit = move.Card.Suit()
			cards--
		}
		r.bbs.pass(time.Second)
		r.obey(look.Intent{Input: input})
		if r.visit.InPlay == table && table.Position() == position {
			r.t.Fatalf("%v was not played:\n%s", move, r.picture())
		}
	}
}

func noteWin(position engine.Position) {
	for _, move := range solver.Solve(context.Background(), position, solver.DefaultBudget).Moves {
		wins.Store(position, move)
		_ = position.Apply(move) // the solver has played it through the engine
	}
}
