package play

import (
	"net/netip"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Every file has the same players and games, as its release stored them, and from
// format 2 on one more game with its replay. A released one may never be made again.
func TestEveryReleasedFormatOpensWhole(t *testing.T) {
	files := must(filepath.Glob("../store/testdata/format*.db"))
	formats := must(filepath.Glob("../store/migrations/*.sql"))
	// The newest format gets its database when it is released.
	if newest := must(strconv.Atoi(filepath.Base(formats[len(formats)-1])[:3])); len(files) < newest-1 {
		t.Fatalf("there are %d formats, but the databases kept are %v", newest, files)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			cfg := config.Default()
			cfg.Location = time.UTC
			in := &installation{t: t, dir: t.TempDir(), now: time.Date(2026, 11, 20, 18, 0, 0, 0, time.UTC)}
			in.ok(os.WriteFile(filepath.Join(in.dir, store.FileName), must(os.ReadFile(file)), 0o600))
			in.Service = in.node(&cfg)
			accounts := account.New(in.store, in.clock.Now)

			_, err := in.store.Results.Game(1)
			in.refused(err, store.ErrNoReplay)
			if filepath.Base(file) != "format1.db" {
				ada := player(in.Service, must(accounts.Vouched(line.Caller{Realm: "bbs", Name: "Ada", User: "3"})))
				kept := must(in.store.Results.Game(must(in.store.Results.Recent(ada.ID, standard1, 1))[0].ID))
				played := must(kept.Replay.Play())
				equal(t, "replay's deal", kept.Replay.Deal, engine.Numbered(1))
				equal(t, "replay's win", played.Won(), true)
				equal(t, "replay's score, result's score, hints and actions",
					[4]int{played.Score().Total(), kept.Score, played.Hints(), kept.Replay.Actions.Len()},
					[4]int{1409, 1409, 1, 128})
			}

			zoe := player(in.Service, must(accounts.SignIn(t.Context(), netip.IPv6Loopback(), "ZOË", "format one")))
			equal(t, "games left, free games, hints, balance and progress",
				[5]int{gamesLeft(zoe), zoe.FreeGames(), zoe.Hints(), zoe.Balance(vegas3), zoe.Daily().Progress},
				[5]int{4, 1, 0, 166, 1})
			equal(t, "theme", zoe.Options().Theme, "blue")
			saved := map[*game.Mode][2]int{game.Classic: {0, 1}, game.Standard: {15, 7}, game.Vegas: {-42, 7}}
			for mode, want := range saved {
				table := in.open(zoe, mode)
				clock, _ := table.Clock()
				equal(t, mode.ID+" score and moves", [2]int{table.Score(), table.Moves()}, want)
				equal(t, mode.ID+" clock", clock, 40*time.Second)
				in.ok(table.End())
			}
			equal(t, "statistics", in.statistics(zoe, daily),
				game.Statistics{Played: 2, Won: 1, Streak: 1, BestStreak: 1, BestScore: 2423})
			recap := must(zoe.Recap(in.clock.Today()))
			equal(t, "place, tries and wall",
				[3]int{recap.Board.Own.Place, recap.Finish.Tries, len(recap.Wall.Rows)}, [3]int{1, 2, 1})
			equal(t, "October's champion", must(in.Leaders(classic, 5)).Champions.Rows[0].Name, "Card Shark")

			caller := line.Caller{Realm: "bbs", Name: "Card Shark", User: "2"}
			shark := player(in.Service, must(accounts.Vouched(caller)))
			try := in.open(shark, game.Daily)
			equal(t, "moves in the saved try", try.Moves(), 2)
			equal(t, "its deal", try.saved.Deal, todaysDeal(t, in.Service).Deal)
			equal(t, "won", in.win(try).Won, true)
		})
	}
}
