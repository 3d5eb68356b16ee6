package play

import (
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

func TestFreeGamesAreKeptAndSpentLast(t *testing.T) {
	b := newBoard(t, func(c *config.Config) { easyDeals(c); c.Classic.GamesPerDay = 2 })
	p := b.call("ada")
	o := b.win(b.open(p, game.Classic))
	equal(t, "score", o.Score, 16200)
	equal(t, "prize", o.Prize, Prize{FreeGames: 1})
	b.lose(b.open(p, game.Classic))
	equal(t, "free games after the day's two", p.FreeGames(), 1)

	b.now = b.now.Add(12*time.Hour - time.Second)
	equal(t, "games left before midnight", gamesLeft(p), 1)
	b.now = b.now.Add(time.Second)
	equal(t, "games left at midnight", gamesLeft(p), 3)
	for range 3 {
		b.lose(b.open(p, game.Classic))
	}
	_, err := p.Open(t.Context(), game.Classic)
	b.refused(err, ErrNoGamesLeft)
}

func TestResumingIsFreeEvenWithNoGamesLeft(t *testing.T) {
	b := newBoard(t, func(c *config.Config) { c.Classic.GamesPerDay = 1 })
	first := b.open(b.call("ada"), game.Classic)
	b.play(first, engine.Move{}, engine.Move{})
	p := b.call("ada")
	equal(t, "position", b.open(p, game.Classic).Position(), first.Position())
	equal(t, "games left", gamesLeft(p), 0)
}

func TestAGameWithNoMoveIsChargedButNotLost(t *testing.T) {
	b := newBoard(t, nil)
	p := b.call("ada")
	b.ok(b.open(p, game.Classic).End())
	b.ok(b.open(p, game.Vegas).End())
	equal(t, "games left", gamesLeft(p), 4)
	equal(t, "played", b.statistics(p, "classic").Played+b.statistics(p, "vegas1").Played, 0)
	net, _, _ := b.standing("vegas1")
	equal(t, "Vegas net", net, -52)
}

func TestTheSysopCanRationOrStopEachGame(t *testing.T) {
	b := newBoard(t, func(c *config.Config) { c.Standard.GamesPerDay, c.Vegas.Enabled = 1, false })
	p := b.call("ada")
	b.lose(b.open(p, game.Standard))
	_, err := p.Open(t.Context(), game.Standard)
	b.refused(err, ErrNoGamesLeft)
	_, err = p.Open(t.Context(), game.Vegas)
	b.refused(err, errOff)
}

func TestDealFileIsDealtInOrderAcrossGames(t *testing.T) {
	deals := []engine.Deal{engine.Numbered(100), engine.Numbered(200)}
	b := newBoard(t, func(c *config.Config) { c.DealFile = dealFile(t, deals...) })
	for _, p := range []*Player{b.call("ada"), b.call("bob"), b.Guest()} {
		b.choose(p, func(o *Options) { o.WinningDeals = true })
		for i, kind := range []*game.Mode{game.Standard, game.Vegas} {
			o := b.lose(b.open(p, kind))
			equal(t, "deal", o.game.Deal, deals[i])
			equal(t, "moves shown", len(b.Review(t.Context(), o).Moves), 0)
		}
		equal(t, "third deal is secret", b.lose(b.open(p, game.Classic)).Secret(), false)
	}
}

func TestALongerDealFileGoesOnAndANewOneStartsAgain(t *testing.T) {
	b := newBoard(t, nil)
	one, two, three := engine.Numbered(100), engine.Numbered(200), engine.Numbered(300)
	for _, step := range []struct {
		file []engine.Deal
		want engine.Deal
	}{{[]engine.Deal{one}, one}, {[]engine.Deal{one, two}, two}, {[]engine.Deal{three, two}, three}} {
		b.Config().DealFile = dealFile(t, step.file...)
		equal(t, "deal", b.lose(b.open(b.call("ada"), game.Classic)).game.Deal, step.want)
	}
}

func TestAGameCountsInTheMonthItEnds(t *testing.T) {
	b := newBoard(t, easyDeals)
	b.win(b.open(b.call("ada"), game.Classic))
	table := b.open(b.call("bob"), game.Classic)
	b.now = b.now.AddDate(0, 1, 0)
	b.win(table)
	r := must(b.Rankings("classic", 5))
	if len(r.ThisMonth) != 1 || len(r.Champions) != 1 || len(r.AllTime) != 2 {
		t.Fatalf("rankings are %+v", r)
	}
	equal(t, "November", r.ThisMonth[0].Name, "bob")
	equal(t, "October", r.Champions[0].Name, "ada")
}

func TestUntilTomorrowWhereClocksChange(t *testing.T) {
	b := newBoard(t, nil)
	for _, c := range []struct {
		zone       string
		month, day int
		hours      float64
	}{{"America/New_York", 11, 1, 25}, {"America/New_York", 3, 8, 23}, {"America/Santiago", 9, 5, 24}, {"America/Havana", 3, 7, 24}} {
		b.Config().Location = must(time.LoadLocation(c.zone))
		b.now = time.Date(2026, time.Month(c.month), c.day, 0, 0, 0, 0, b.Config().Location)
		equal(t, c.zone, b.UntilTomorrow().Hours(), c.hours)
	}
}
