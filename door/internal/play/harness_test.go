package play

import (
	"errors"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

var (
	classic, daily = game.Classic.Board(true), game.Daily.Board(false)
	vegas1, vegas3 = game.Vegas.Board(false), game.Vegas.Board(true)
	standard1      = game.Standard.Board(false)

	unlogged = slog.New(slog.DiscardHandler)
)

// An installation is a real database, with its clock in the test's hands.
type installation struct {
	*Service
	t   *testing.T
	dir string
	now time.Time
}

func install(t *testing.T, edit func(*config.Config)) *installation {
	t.Helper()
	t.Parallel()
	cfg := config.Default()
	cfg.Location = must(time.LoadLocation("America/New_York"))
	if edit != nil {
		edit(&cfg)
	}
	in := &installation{t: t, dir: t.TempDir(), now: time.Date(2026, 10, 20, 12, 0, 0, 0, cfg.Location)}
	in.Service = in.node(&cfg)
	return in
}

// node opens the database again, as another process would.
func (in *installation) node(cfg *config.Config) *Service {
	db := must(store.Open(in.dir))
	in.t.Cleanup(func() { db.Close() })
	var dealt atomic.Uint64
	inForce := settings.New(cfg)
	now := clock.New(func() time.Time { return in.now }, inForce.Zone)
	return New(db, now, inForce, func() uint64 { return dealt.Add(1) }, func() {})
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

func (in *installation) refused(err, want error) {
	in.t.Helper()
	if !errors.Is(err, want) {
		in.t.Fatalf("got error %v, want %v", err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// call starts a new call by the named player.
func (in *installation) call(name string) *Player {
	id := store.Identity{Realm: "test", Login: name}
	who, err := in.store.Players.Find(id)
	if err != nil {
		who = must(in.store.Players.Add(id, name, "", in.now))
	}
	return player(in.Service, who)
}

func player(s *Service, who store.Profile) *Player {
	return must(s.Player(who, netip.Addr{}, unlogged))
}

func (in *installation) guest() *Player { return in.Guest(netip.Addr{}, unlogged) }

// todaysDeal asks a node for the daily challenge's deal.
func todaysDeal(t *testing.T, s *Service) store.DailyDeal {
	return must(s.Guest(netip.Addr{}, unlogged).dailyDeal(t.Context(), engine.Standard(1), s.clock.Today()))
}

func (in *installation) open(p *Player, mode *game.Mode) *Table {
	in.t.Helper()
	table, err := p.Open(in.t.Context(), mode)
	in.ok(err)
	table.Resume()
	return table
}

func (in *installation) choose(p *Player, edit func(*Options)) {
	in.ok(p.ChangeOptions(edit))
}

func (in *installation) winningLine(table *Table) []engine.Move {
	in.t.Helper()
	found := solver.Solve(in.t.Context(), table.Position(), solver.DefaultBudget)
	if found.Verdict != solver.Winnable {
		in.t.Fatalf("the deal is %v", found.Verdict)
	}
	return found.Moves
}

func (in *installation) play(table *Table, moves ...engine.Move) {
	in.t.Helper()
	for _, m := range moves {
		in.ok(table.Play(m))
	}
}

func (in *installation) win(table *Table) *Outcome {
	in.t.Helper()
	in.play(table, in.winningLine(table)...)
	return table.Outcome()
}

// lose makes one move, so that the game counts, and ends it.
func (in *installation) lose(table *Table) *Outcome {
	in.t.Helper()
	in.play(table, engine.Move{})
	in.ok(table.End())
	return table.Outcome()
}

func (in *installation) statistics(p *Player, board game.Board) game.Statistics {
	return must(in.store.Boards.Statistics(p.ID, board))
}

func (in *installation) standing(board game.Board) (points, games, wins int) {
	rows := must(in.Leaders(board, 1)).ThisMonth.Rows
	if len(rows) == 0 {
		return 0, 0, 0
	}
	figures := rows[0].Figures
	return figures[game.Points].Value, figures[game.Games].Value, figures[game.Wins].Value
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
