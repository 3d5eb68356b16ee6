package news

import (
	"slices"
	"testing"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

var classic, standard, daily = game.Classic.Board(true), game.Standard.Board(false), game.Daily.Board(false)

const aDay = 24 * time.Hour

// A site is an installation on a real database, with a clock that stands still.
type site struct {
	*Service
	games *play.Service
	t     testing.TB
	dir   string
	now   time.Time
}

func newSite(t testing.TB) *site {
	s := &site{t: t, dir: t.TempDir(), now: time.Date(2031, time.March, 14, 12, 0, 0, 0, time.UTC)}
	s.Service = s.node()
	return s
}

// node opens the database as another process would.
func (s *site) node() *Service {
	cfg := config.Default()
	cfg.Location = time.UTC
	db, err := store.Open(s.dir)
	must(s.t, err)
	s.t.Cleanup(func() { db.Close() })
	inForce := settings.New(&cfg)
	now := clock.New(func() time.Time { return s.now }, inForce.Zone)
	s.games = play.New(db, now, inForce, nil, func() {})
	return New(db, now, inForce, event.New(db, now, inForce, s.games, func() {}), func() {})
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *site) player(name string) game.PlayerID {
	id := store.Identity{Realm: "bbs", Login: name}
	p, err := s.store.Players.Find(id)
	if err != nil {
		p, err = s.store.Players.Add(id, name, "", s.now)
	}
	must(s.t, err)
	return p.ID
}

// finished is a win, in fewer moves the higher its score.
func (s *site) finished(board game.Board, score int) store.FinishedGame {
	return store.FinishedGame{Replay: game.NewReplay(board, 0, engine.Numbered(1)), Result: game.Result{
		Board: board, Ended: s.now, Day: game.DayOf(s.now), Score: score, Won: true,
		Moves: 90, DayMoves: 6000 - score, Tries: 1,
		OnBoards: true, RankedScore: score, RankedWon: true,
	}}
}

// winUntold is a result whose node is killed before it can tell of it.
func (s *site) winUntold(name string, board game.Board, score int) game.Result {
	_, err := s.store.Records.Change(s.player(name), func(r *store.Record) error {
		r.Finished = append(r.Finished, s.finished(board, score))
		return nil
	})
	must(s.t, err)
	results, err := s.store.Results.Recent(s.player(name), board, 1)
	must(s.t, err)
	return results[0]
}

func (s *site) win(name string, board game.Board, score int) game.Result {
	result := s.winUntold(name, board, score)
	must(s.t, s.tellChanges())
	return result
}

func (s *site) want(got []game.News, err error, want ...string) {
	s.t.Helper()
	must(s.t, err)
	var texts []string
	for _, n := range got {
		texts = append(texts, n.String())
	}
	if !slices.Equal(texts, want) {
		s.t.Errorf("the news is %q, not %q", texts, want)
	}
}

func (s *site) wantPublic(want ...string) {
	s.t.Helper()
	got, err := s.Latest(100)
	s.want(got, err, want...)
}

// call makes a whole call, and checks what its menu has.
func (s *site) call(name string, want ...string) {
	s.t.Helper()
	r, err := s.Reader(s.player(name))
	must(s.t, err)
	got, err := r.Unread()
	s.want(got, err, want...)
	for _, item := range got {
		r.Shown(item)
	}
	must(s.t, r.Close())
}

func (s *site) post(text string) int64 {
	id, err := s.Post(text)
	must(s.t, err)
	return id
}
