package play

import (
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// Every file has the same players and games, as its release stored them. None
// may ever be edited or made again.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	formats := must(filepath.Glob("../store/migrations/*.sql"))
	files := must(filepath.Glob("../store/testdata/format*.db"))
	if len(files) == 0 || len(files) != len(formats) {
		t.Fatalf("there are %d formats, but the databases kept are %v", len(formats), files)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			cfg := config.Default()
			cfg.Location = time.UTC
			b := &board{t: t, dir: t.TempDir(), now: time.Date(2026, 11, 20, 18, 0, 0, 0, time.UTC)}
			b.ok(os.WriteFile(filepath.Join(b.dir, store.FileName), must(os.ReadFile(file)), 0o600))
			b.Service = b.node(&cfg)
			accounts := account.New(b.store, b.Now)

			zoe := must(b.Player(must(accounts.SignIn(t.Context(), netip.IPv6Loopback(), "ZOË", "format one"))))
			equal(t, "games left, free games, hints, balance and progress",
				[5]int{gamesLeft(zoe), zoe.FreeGames(), zoe.Hints(), zoe.Balance(3), zoe.Daily().Progress}, [5]int{4, 1, 0, 166, 1})
			equal(t, "theme", zoe.Options().Theme, "blue")
			for kind, want := range map[*game.Mode][2]int{game.Classic: {0, 1}, game.Standard: {15, 7}, game.Vegas: {-42, 7}} {
				table := b.open(zoe, kind)
				clock, _ := table.Clock()
				equal(t, string(kind)+" score and moves", [2]int{table.Score(), table.Moves()}, want)
				equal(t, string(kind)+" clock", clock, 40*time.Second)
				b.ok(table.End())
			}
			equal(t, "statistics", b.statistics(zoe, "daily"), game.Statistics{Played: 2, Won: 1, Streak: 1, BestStreak: 1, BestScore: 2423})
			recap := must(zoe.Recap(b.Today(), 5))
			equal(t, "place, tries and wall", [3]int{recap.Place, recap.Finish.Tries, len(recap.Wall)}, [3]int{1, 2, 1})
			equal(t, "October's champion", must(b.Rankings("classic", 5)).Champions[0].Name, "Card Shark")

			shark := must(b.Player(must(accounts.Vouched(line.Caller{Realm: "bbs", Name: "Card Shark", User: "2"}))))
			try := b.open(shark, game.Daily)
			equal(t, "moves in the saved try", try.Moves(), 2)
			equal(t, "its deal", try.saved.Deal, must(b.dailyDeal(t.Context(), b.Today())).Deal)
			equal(t, "won", b.win(try).Won, true)
		})
	}
}
