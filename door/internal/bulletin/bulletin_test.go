package bulletin

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

var classic, vegas1, daily = game.Classic.Board(true), game.Vegas.Board(false), game.Daily.Board(false)

// A site is an installation on a real database.
type site struct {
	t  testing.TB
	db *store.Store
	Sources
	reads atomic.Int64

	mu     sync.Mutex
	logged strings.Builder
}

func newSite(t testing.TB, now func() time.Time) *site {
	cfg := config.Default()
	cfg.Location = time.FixedZone("sysop", -5*60*60)
	cfg.Bulletins.Dir = filepath.Join(t.TempDir(), "bulletins")
	db, err := store.Open(t.TempDir())
	must(t, err)
	t.Cleanup(func() { db.Close() })
	s := &site{t: t, db: db}
	s.Log = slog.New(slog.NewTextHandler(s, nil))
	s.Settings = settings.New(&cfg)
	s.Clock = clock.New(now, s.Settings.Zone)
	s.Games = play.New(db, s.Clock, s.Settings, nil, func() {})
	s.Events = event.New(db, s.Clock, s.Settings, s.Games, func() {})
	s.News = news.New(db, s.Clock, s.Settings, s.Events, func() {})
	s.League = league.New(db, s.Clock, s.Settings, s.Games, "test", s.Log, func() {})
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func christmas() time.Time { return time.Date(2026, 12, 25, 17, 0, 0, 0, time.UTC) }

// score records a game, which is a win if it gained anything.
func (s *site) score(name string, board game.Board, day game.Day, points int) {
	id := store.Identity{Realm: "bbs", Login: name}
	player, err := s.db.Players.Find(id)
	if err != nil {
		player, err = s.db.Players.Add(id, name, "", s.Clock.Now())
	}
	must(s.t, err)
	_, err = s.db.Records.Change(player.ID, func(r *store.Record) error {
		r.Finished = []store.FinishedGame{{Replay: game.NewReplay(board, 0, engine.Numbered(1)), Result: game.Result{
			Board: board, Day: day, Score: points, Won: points > 0, Moves: 90, Tries: 1, DayMoves: 400 - points/10,
			OnBoards: true, RankedScore: points, RankedWon: points > 0,
		}}}
		return nil
	})
	must(s.t, err)
}

// crowd fills every table.
func (s *site) crowd() {
	names := []string{
		"Card Shark", "Zoë", "Ace High", "Night Owl", "The Baron of Baud and Elsewhere", "Dealer's Choice",
		"Red Queen", "kermit", "Señor Modem", "Patience", "Joker",
	}
	for b, board := range s.Settings.Boards() {
		for i := range names {
			name := names[(i+3*b)%len(names)]
			points := map[*game.Mode]int{game.Classic: 97_200 - 8300*i, game.Vegas: 416 - 71*i}[board.Mode]
			if points == 0 {
				points = 1490 - 37*i - b
			}
			s.score(name, board, s.Clock.Today(), points)
			s.score(name, board, game.Day(fmt.Sprintf("2026-%02d-09", 11-i)), 2*points)
		}
	}
}

func (s *site) read() (edition, error) {
	s.reads.Add(1)
	return s.readEdition()
}

func (s *site) Write(entry []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.logged.Write(entry)
}

func (s *site) log() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.logged.String()
}

func (s *site) keep(read func() (edition, error)) *Keeper {
	k := keep(s.Sources, read)
	s.t.Cleanup(k.Close)
	return k
}

func (s *site) path(name string) string {
	return filepath.Join(s.Settings.Config().Bulletins.Dir, name)
}

func (s *site) file(name string) string {
	s.t.Helper()
	content, err := os.ReadFile(s.path(name))
	must(s.t, err)
	return string(content)
}

func (s *site) shows(name string, texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if content := s.file(name); !strings.Contains(strings.Join(strings.Fields(content), " "), text) {
			s.t.Errorf("%s lacks %q:\n%s", name, text, content)
		}
	}
}

func BenchmarkWriteWithNoNews(b *testing.B) {
	s := newSite(b, christmas)
	s.crowd()
	k := s.keep(s.read)
	must(b, k.Write())
	b.ReportAllocs()
	for b.Loop() {
		must(b, k.Write())
	}
}
