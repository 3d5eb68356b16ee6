package play

import (
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

func TestFreeGamesAreKeptAndSpentLast(t *testing.T) {
	in := install(t, func(c *config.Config) { easyDeals(c); c.Classic.GamesPerDay = 2 })
	p := in.call("ada")
	o := in.win(in.open(p, game.Classic))
	equal(t, "score", o.Score, 16200)
	equal(t, "prize", o.Prize, game.Prize{FreeGames: 1})
	in.lose(in.open(p, game.Classic))
	equal(t, "free games after the day's two", p.FreeGames(), 1)

	in.now = in.now.Add(12*time.Hour - time.Second)
	equal(t, "games left before midnight", gamesLeft(p), 1)
	in.now = in.now.Add(time.Second)
	equal(t, "games left at midnight", gamesLeft(p), 3)
	for range 3 {
		in.lose(in.open(p, game.Classic))
	}
	_, err := p.Open(t.Context(), game.Classic)
	in.refused(err, ErrNoGamesLeft)
}

func TestResumingIsFreeEvenWithNoGamesLeft(t *testing.T) {
	in := install(t, func(c *config.Config) { c.Classic.GamesPerDay = 1 })
	first := in.open(in.call("ada"), game.Classic)
	in.play(first, engine.Move{}, engine.Move{})
	p := in.call("ada")
	equal(t, "position", in.open(p, game.Classic).Position(), first.Position())
	equal(t, "games left", gamesLeft(p), 0)
}

func TestAGameWithNoMoveIsChargedButNotLost(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.ok(in.open(p, game.Classic).End())
	in.ok(in.open(p, game.Vegas).End())
	equal(t, "games left", gamesLeft(p), 4)
	equal(t, "played", in.statistics(p, classic).Played+in.statistics(p, vegas1).Played, 0)
	equal(t, "places in Vegas", len(must(in.Leaders(vegas1, 1)).AllTime.Rows), 0)
}

func TestTheSysopCanRationOrStopEachGame(t *testing.T) {
	in := install(t, func(c *config.Config) { c.Standard.GamesPerDay, c.Vegas.Enabled = 1, false })
	p := in.call("ada")
	in.lose(in.open(p, game.Standard))
	_, err := p.Open(t.Context(), game.Standard)
	in.refused(err, ErrNoGamesLeft)
	_, err = p.Open(t.Context(), game.Vegas)
	in.refused(err, errOff)
}

func TestDealFileIsDealtInOrderAcrossGames(t *testing.T) {
	deals := []engine.Deal{engine.Numbered(100), engine.Numbered(200)}
	in := install(t, func(c *config.Config) { c.DealFile = dealFile(t, deals...) })
	for _, p := range []*Player{in.call("ada"), in.call("bob"), in.guest()} {
		in.choose(p, func(o *Options) { o.WinningDeals = true })
		for i, mode := range []*game.Mode{game.Standard, game.Vegas} {
			o := in.lose(in.open(p, mode))
			equal(t, "deal", o.Replay.Deal, deals[i])
			equal(t, "moves shown", len(p.Solve(t.Context(), Kept(o.FinishedGame)).Moves), 0)
		}
		equal(t, "third deal is secret", in.lose(in.open(p, game.Classic)).Secret(), false)
	}
}

func TestALongerDealFileGoesOnAndANewOneStartsAgain(t *testing.T) {
	in := install(t, nil)
	one, two, three := engine.Numbered(100), engine.Numbered(200), engine.Numbered(300)
	for _, step := range []struct {
		file []engine.Deal
		want engine.Deal
	}{{[]engine.Deal{one}, one}, {[]engine.Deal{one, two}, two}, {[]engine.Deal{three, two}, three}} {
		in.settings.Config().DealFile = dealFile(t, step.file...)
		equal(t, "deal", in.lose(in.open(in.call("ada"), game.Classic)).Replay.Deal, step.want)
	}
}

func TestAGameCountsInTheMonthItEnds(t *testing.T) {
	in := install(t, easyDeals)
	in.win(in.open(in.call("ada"), game.Classic))
	table := in.open(in.call("bob"), game.Classic)
	in.now = in.now.AddDate(0, 1, 0)
	in.win(table)
	r := must(in.Leaders(classic, 5))
	if len(r.ThisMonth.Rows) != 1 || len(r.Champions.Rows) != 1 || len(r.AllTime.Rows) != 2 {
		t.Fatalf("rankings are %+v", r)
	}
	equal(t, "November", r.ThisMonth.Rows[0].Name, "bob")
	equal(t, "October", r.Champions.Rows[0].Name, "ada")
}

func TestUntilTomorrowWhereClocksChange(t *testing.T) {
	in := install(t, nil)
	for _, c := range []struct {
		zone       string
		month, day int
		hours      float64
	}{
		{"America/New_York", 11, 1, 25},
		{"America/New_York", 3, 8, 23},
		{"America/Santiago", 9, 5, 24},
		{"America/Havana", 3, 7, 24},
	} {
		in.settings.Config().Location = must(time.LoadLocation(c.zone))
		in.now = time.Date(2026, time.Month(c.month), c.day, 0, 0, 0, 0, in.settings.Config().Location)
		equal(t, c.zone, in.clock.UntilTomorrow().Hours(), c.hours)
	}
}
