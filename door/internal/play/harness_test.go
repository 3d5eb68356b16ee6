package play

import (
	"errors"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A board is an installation on a real database, with its clock in the test's hands.
type board struct {
	*Service
	t   *testing.T
	dir string
	now time.Time
}

func newBoard(t *testing.T, edit func(*config.Config)) *board {
	t.Helper()
	t.Parallel()
	cfg := config.Default()
	cfg.Location = must(time.LoadLocation("America/New_York"))
	if edit != nil {
		edit(&cfg)
	}
	b := &board{t: t, dir: t.TempDir(), now: time.Date(2026, 10, 20, 12, 0, 0, 0, cfg.Location)}
	b.Service = b.node(&cfg)
	return b
}

// node opens the database again, as another process would.
func (b *board) node(cfg *config.Config) *Service {
	db := must(store.Open(b.dir))
	b.t.Cleanup(func() { db.Close() })
	var dealt atomic.Uint64
	return New(cfg, db, Sources{Now: func() time.Time { return b.now }, Random: func() uint64 { return dealt.Add(1) }}, func() {})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (b *board) ok(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b *board) refused(err, want error) {
	b.t.Helper()
	if !errors.Is(err, want) {
		b.t.Fatalf("got error %v, want %v", err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// call starts a new call by the named player.
func (b *board) call(name string) *Player {
	id := store.Identity{Realm: "test", Login: name}
	who, err := b.store.Player(id)
	if err != nil {
		who = must(b.store.AddPlayer(id, name, "", b.now))
	}
	return must(b.Player(who))
}

func (b *board) open(p *Player, kind *game.Mode) *Table {
	b.t.Helper()
	table, err := p.Open(b.t.Context(), kind)
	b.ok(err)
	table.Resume()
	return table
}

func (b *board) choose(p *Player, edit func(*Options)) {
	o := p.Options()
	edit(&o)
	b.ok(p.SetOptions(o))
}

func (b *board) winningLine(table *Table) []engine.Move {
	b.t.Helper()
	found := solver.Solve(b.t.Context(), table.Position(), solver.DefaultBudget)
	if found.Verdict != solver.Winnable {
		b.t.Fatalf("the deal is %v", found.Verdict)
	}
	return found.Moves
}

func (b *board) play(table *Table, moves ...engine.Move) {
	b.t.Helper()
	for _, m := range moves {
		b.ok(table.Play(m))
	}
}

func (b *board) win(table *Table) *Outcome {
	b.t.Helper()
	b.play(table, b.winningLine(table)...)
	return table.Outcome()
}

// lose makes one move, so that the game counts, and ends it.
func (b *board) lose(table *Table) *Outcome {
	b.t.Helper()
	b.play(table, engine.Move{})
	b.ok(table.End())
	return table.Outcome()
}

func (b *board) statistics(p *Player, board game.Board) game.Statistics {
	return must(b.store.Statistics(p.ID, board))
}

func (b *board) standing(board game.Board) (points, games, wins int) {
	rows := must(b.Rankings(board, 1)).ThisMonth
	if len(rows) == 0 {
		return 0, 0, 0
	}
	return rows[0].Points, rows[0].Games, rows[0].Wins
}

// easyDeals deals twenty times a game that can be won under every set of rules.
func easyDeals(cfg *config.Config) { cfg.DealFile = "testdata/easy.txt" }

func dealFile(t *testing.T, deals ...engine.Deal) config.DealFile {
	var text []byte
	for _, deal := range deals {
		text = append(text, deal.String()+"\n"...)
	}
	path := filepath.Join(t.TempDir(), "deals.txt")
	must(0, os.WriteFile(path, text, 0o600))
	return config.DealFile(path)
}

func gamesLeft(p *Player) int {
	left, _ := p.GamesLeft(game.Classic)
	return left
}
