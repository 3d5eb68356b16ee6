package maintenance

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestATournamentClosesAtMidnightThoughNobodyLooks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.TempDir())
		must(t, err)
		defer db.Close()
		cfg := config.Default()
		cfg.Location = time.FixedZone("sysop", 5*60*60+30*60)
		inForce := settings.New(&cfg)
		now := clock.New(time.Now, inForce.Zone)
		events := event.New(db, now, inForce, play.New(db, now, inForce, nil, func() {}), func() {})
		s := New(db, now, events, slog.New(slog.DiscardHandler))
		defer s.Close()
		cup := store.Tournament{Name: "Cup", Board: game.LeagueWeek.Board, First: now.Today(), Last: now.Today()}
		must(t, db.Tournaments.Add(cup, []uint64{1}))
		wantAfter := func(wait time.Duration, want store.TournamentState) {
			t.Helper()
			time.Sleep(wait)
			got, err := db.Tournaments.ByID(1)
			must(t, err)
			if got.State != want {
				t.Errorf("at %v it is %s", now.Now(), got.State)
			}
		}

		s.EachDay()
		wantAfter(now.UntilTomorrow()-time.Second, store.TournamentOpen)
		wantAfter(2*time.Second, store.TournamentClosed)
	})
}
