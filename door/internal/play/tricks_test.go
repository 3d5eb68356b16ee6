package play

import (
	"fmt"
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

func (in *installation) wait(d time.Duration) { in.now = in.now.Add(d) }

// rows returns a page as "place name figures; ...".
func rows(page game.Ranking, err error) (text string) {
	for _, r := range must(page, err).Rows {
		text += fmt.Sprintf("%s %s %v; ", r.Lead(), r.Name, r.Figures.Under(page.Columns))
	}
	return text
}

func (in *installation) month(board game.Board) string {
	return rows(in.guest().StandingsPage(board, in.clock.Today().Month(), 0, 9))
}

func (in *installation) day(day game.Day) string { return rows(in.guest().DayPage("", day, 0, 9)) }

func TestPlayingLeastDoesNotWinVegas(t *testing.T) {
	in := install(t, easyDeals)
	in.lose(in.open(in.call("idle"), game.Vegas))
	keen := in.call("keen")
	in.win(in.open(keen, game.Vegas))
	for range 9 {
		in.wait(24 * time.Hour)
		in.lose(in.open(keen, game.Vegas))
	}
	equal(t, "board", in.month(vegas1), "1 keen [+$208 1]; ")
}

func TestABadVegasGameLeftOverTheMonthsEndGainsNothing(t *testing.T) {
	in := install(t, easyDeals)
	in.win(in.open(in.call("honest"), game.Vegas))
	in.lose(in.open(in.call("honest"), game.Vegas))
	in.win(in.open(in.call("sly"), game.Vegas))
	in.play(in.open(in.call("sly"), game.Vegas), engine.Move{})
	in.now = in.now.AddDate(0, 1, 0)
	equal(t, "champions", rows(in.guest().ChampionsPage(vegas1, 0, 9)),
		"Oct 2026 honest [+$208 1]; Oct 2026 sly [+$208 1]; ")
}

func TestPeekingEndsAVegasGameForTheBoards(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	for kind, wantPeek := range map[string]bool{"draw": true, "turn up": true, "from the talon": false} {
		table := in.open(p, game.Vegas)
		faceDown := func() (count int) {
			for pile := range engine.Pile(engine.Columns) {
				down, _ := new(table.Position()).Column(pile)
				count += len(down)
			}
			return count
		}
		for _, m := range in.winningLine(table) {
			down, talon := faceDown(), len(new(table.Position()).Talon())
			in.play(table, m)
			moveIs := map[string]bool{
				"draw":           m.IsDraw(),
				"turn up":        faceDown() < down,
				"from the talon": len(new(table.Position()).Talon()) < talon,
			}
			if moveIs[kind] {
				break
			}
		}
		soFar := table.Score()
		equal(t, kind+": asked", table.UndoUnranks(), wantPeek)
		in.ok(table.Undo())
		equal(t, kind+": asked again", wantPeek && table.UndoUnranks(), false)
		o := in.win(table)
		if equal(t, kind+": ranked as won", o.RankedWon, !wantPeek); wantPeek {
			equal(t, kind+": own and ranked scores", [2]int{o.Score, o.RankedScore}, [2]int{208, soFar})
		}
		must(p.Kept(must(in.store.Results.Recent(p.ID, vegas1, 1))[0].ID))
	}
	equal(t, "wins in her statistics", in.statistics(p, vegas1).Won, 3)
}

func TestADrawOnALaterPassIsNoPeek(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.choose(p, func(o *Options) { o.DrawThree = true })
	table := in.open(p, game.Vegas)
	for move := 1; move <= 12; move++ {
		in.play(table, engine.Move{})
		equal(t, fmt.Sprint("asked after move ", move), table.UndoUnranks(), move <= 8)
	}
}

func TestExploringByUndoRanksBelowACleanSecondTry(t *testing.T) {
	in := install(t, nil)
	explorer := in.open(in.call("explorer"), game.Daily)
	line := in.winningLine(explorer)
	for range 20 {
		in.play(explorer, engine.Move{})
		in.ok(explorer.Undo())
	}
	in.play(explorer, line...)
	for _, name := range []string{"clean", "twin"} {
		in.lose(in.open(in.call(name), game.Daily))
		in.play(in.open(in.call(name), game.Daily), line...)
	}
	n := len(line)
	equal(t, "day", in.day(in.clock.Today()), fmt.Sprintf("1 clean [%d %s]; 1 twin [%[1]d %[2]s]; 3 explorer [%d %s]; ",
		n+1, game.Minutes((n+1)/2), n+40, game.Minutes((n+41)/2)))
	equal(t, "month", in.month(daily), fmt.Sprintf("1 clean [1 %d]; 1 twin [1 %[1]d]; 3 explorer [1 %d]; ", n+1, n+40))
	days := must(in.call("explorer").DayPage("", in.clock.Today(), 0, 1))
	equal(t, "the day's gap", days.Own.Gap.Phrase(), "39 moves")
	equal(t, "the month's gap",
		must(in.call("explorer").StandingsPage(daily, in.clock.Today().Month(), 0, 1)).Own.Gap.Phrase(), "39 moves")
}

func TestTimeAwayCountsUpToAMinuteEachTime(t *testing.T) {
	in := install(t, easyDeals)
	table := in.open(in.call("ada"), game.Standard)
	expect := func(what string, seconds int) {
		t.Helper()
		clock, _ := table.Clock()
		equal(t, what, clock.Truncate(time.Second), time.Duration(seconds)*time.Second)
	}
	in.play(table, engine.Move{})
	for _, away := range []time.Duration{20 * time.Second, time.Hour} {
		in.ok(table.Pause())
		in.wait(away)
		table.Resume()
	}
	expect("after the help twice", 80)

	in.ok(table.Pause())
	in.wait(10 * time.Second)
	in.ok(table.Leave())
	in.wait(5 * time.Second)
	table = in.open(in.call("ada"), game.Standard)
	expect("after a hang-up in the help", 95)

	in.play(table, engine.Move{})
	in.wait(30 * time.Second)
	table = in.open(in.call("ada"), game.Standard)
	expect("after a node was killed", 125)

	in.wait(10*time.Minute + 3*time.Second)
	table.Abandoned(10 * time.Minute)
	in.ok(table.Leave())
	table = in.open(in.call("ada"), game.Standard)
	expect("after the idle limit", 188)
}

func TestADailyHeldPastMidnightStaysSecretUntilItCannotBeWon(t *testing.T) {
	in := install(t, nil)
	day := in.clock.Today()
	in.win(in.open(in.call("winner"), game.Daily))
	winner := must(in.DayRanking("", day)).Rows[0].Result
	held, quick := in.open(in.call("sly"), game.Daily), in.open(in.call("quick"), game.Daily)
	line := in.winningLine(held)
	in.play(held, line[:len(line)-1]...)
	in.ok(quick.Leave())
	second := in.call("second account")

	in.wait(in.clock.UntilTomorrow() + game.DailyGrace - time.Second)
	equal(t, "told", held.Overtime(), true)
	equal(t, "number shown", must(second.Recap(in.clock.Today())).Previous != nil, false)
	_, err := second.Watch(winner)
	in.refused(err, errNotWon)
	equal(t, "day of a try resumed in a new call", in.win(in.open(in.call("quick"), game.Daily)).Day, day)
	equal(t, "still secret to one who has won", must(in.call("quick").Watch(winner)).Secret(), true)

	in.wait(time.Second)
	equal(t, "number shown at 0:30", must(second.Recap(in.clock.Today())).Previous != nil, true)
	practice := must(second.PractiseFrom(must(second.Watch(winner)), 0))
	equal(t, "practised as", practice.Mode(), game.Standard)
	in.play(held, line[len(line)-1])
	equal(t, "won late", held.Outcome().Won, false)
}

func TestADayIsWonOnceWhateverTheClockDoes(t *testing.T) {
	in := install(t, nil)
	p, today := in.call("ada"), in.now
	winInAYear := func(years int) {
		in.now = today.AddDate(years, 0, 0)
		in.win(in.open(p, game.Daily))
		in.now = today
	}
	in.lose(in.open(p, game.Daily))
	winInAYear(1)
	o := in.win(in.open(p, game.Daily))
	equal(t, "tries, and moves before the last", [2]int{o.Tries, o.DayMoves - o.Moves}, [2]int{2, 1})
	winInAYear(2)
	_, err := p.Open(t.Context(), game.Daily)
	in.refused(err, ErrDailyDone)
}

func TestEndingAnUnplayedDealEndsAStreak(t *testing.T) {
	in := install(t, easyDeals)
	p := in.call("ada")
	in.win(in.open(p, game.Standard))
	in.ok(in.open(p, game.Standard).End())
	in.win(in.open(p, game.Standard))
	s := in.statistics(p, standard1)
	equal(t, "played, won and best streak", [3]int{s.Played, s.Won, s.BestStreak}, [3]int{2, 2, 1})
}

func TestAFixedDealsGamesOpenToThoseWhoHavePlayedIt(t *testing.T) {
	in := install(t, func(cfg *config.Config) { cfg.DealFile = dealFile(t, engine.Numbered(1), engine.Numbered(2)) })
	ada, bob := in.call("ada"), in.call("bob")
	in.lose(in.open(ada, game.Standard))
	in.lose(in.open(ada, game.Standard))
	adas := must(in.store.Results.Recent(ada.ID, standard1, 2))
	in.lose(in.open(bob, game.Classic))
	in.open(bob, game.Classic)
	equal(t, "its solution stays secret", must(bob.Watch(adas[1].ID)).Secret(), true)
	for _, p := range []*Player{bob, in.guest()} {
		_, err := p.Watch(adas[0].ID)
		in.refused(err, errNotFinished)
	}
}
