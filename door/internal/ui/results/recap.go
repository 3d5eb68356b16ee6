package results

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/boards"
	"soldoor/door/internal/ui/newspage"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

const dailyTitle = "Daily Challenge"

var (
	remark     = view.Command{Name: "remark", Keys: "R", Label: "remark"}
	showLeague = view.Command{Name: "league", Keys: "L", Label: "league"}
	playToday  = view.Command{Name: "today", Keys: "D", Label: "today's challenge"}
)

// A recapScreen is what a finished daily challenge leaves until the next.
type recapScreen struct {
	play.Recap
	visit     *screen.Visit
	news      news.Recap
	mayRemark bool
	inLeague  bool
}

var _ screen.Timed = (*recapScreen)(nil)

// OpenRecap goes to the recap of a day's challenge.
func OpenRecap(v *screen.Visit, day game.Day) screen.Step {
	recap, err := v.Player.Recap(day)
	r := &recapScreen{Recap: recap, visit: v, inLeague: v.LeagueName() != ""}
	if err == nil {
		r.news, err = v.News.Recap(v.Player.ID, day)
		r.mayRemark = v.News.MayRemark(recap.Finish) == nil
	}
	return screen.Go(r).With(err)
}

func (r *recapScreen) Commands() (commands []view.Command) {
	if r.Finish.Won {
		commands = append(commands, shareCard)
	}
	commands = append(commands, remark.ListedIf(r.mayRemark))
	if r.inLeague {
		commands = append(commands, showLeague)
	}
	if r.Day < r.visit.Today() {
		commands = append(commands, playToday)
	}
	return append(commands, toMenu)
}

func (r *recapScreen) Do(in view.Input) screen.Step {
	switch in.Command {
	case shareCard.Name:
		return share(r.visit, r.Finish)
	case remark.Name:
		return askRemark(r.visit, r.Finish)
	case showLeague.Name:
		return boards.OpenLeague(r.visit, game.LeagueDaily)
	case playToday.Name:
		return table.Open(r.visit, game.Daily)
	}
	return r.visit.ToMenu()
}

func share(v *screen.Visit, finish game.Result) screen.Step {
	if !finish.Won {
		return screen.Step{} // it could not be read
	}
	words := "Your card is on the wall."
	if err := v.Player.Share(finish); err != nil {
		words = v.Explain(err)
	}
	step := OpenRecap(v, finish.Day)
	if v.Abilities().Clipboard {
		step.Clipboard = strings.Join(v.Games.ShareCard(finish), "\n")
	}
	if abilities := v.Abilities(); abilities.Clipboard && !abilities.Browser {
		words += " It is copied too, if your terminal allows."
	}
	return step.Saying(words)
}

func (r *recapScreen) Pace(bool) screen.Pace { return countdownPace(r.visit) }

func (r *recapScreen) Tick() screen.Step { return screen.Step{} }

func countdownPace(v *screen.Visit) screen.Pace {
	return screen.Pace{After: v.Clock.UntilTomorrow()%time.Minute + 10*time.Millisecond}
}

func countdown(v *screen.Visit, day game.Day) view.Text {
	if day < v.Today() {
		return view.Alarm("The next challenge is ready.")
	}
	return view.Alarm("Next challenge in " + v.UntilTomorrow())
}

func (r *recapScreen) View() view.View {
	rankings := view.Stack{view.Lines{top(r.visit, r.Board), view.Aside(r.Board.Rule)}}
	if len(r.Wall.Rows) > 0 {
		rankings = append(rankings, top(r.visit, r.Wall))
	}
	return view.View{
		Bookmark: view.Bookmark(screen.RecapBookmark, string(r.Day)),
		Link:     view.DailyBookmark,
		Title:    view.Plain(dailyTitle),
		Body: view.NewPage(
			view.Beside{r.card(), r.standing()},
			view.Beside{rankings, view.Stack{r.calendar(), newspage.Notes(r.visit, "Remarks", r.news.Remarks)}},
		),
	}
}

func top(v *screen.Visit, ranking game.Ranking) view.Ranking {
	const rows = 6
	return view.Ranking{Ranking: ranking.Top(rows), Me: v.Player.ID}
}

func placeOn(ranking game.Ranking) view.Lines {
	if ranking.Own.Place == 0 {
		return nil
	}
	return view.Lines{view.Plain("Your place: ").Strong(strconv.Itoa(ranking.Own.Place))}
}

func (r *recapScreen) card() view.Lines {
	card := view.Lines{view.Heading("Your card")}
	if r.Finish.Won {
		for _, line := range r.visit.Games.ShareCard(r.Finish) {
			card = append(card, view.Strong(line))
		}
	}
	return card
}

func (r *recapScreen) standing() view.Lines {
	progress := r.visit.Player.Daily().Progress
	lines := view.Lines{countdown(r.visit, r.Day), view.Blank}
	if !r.Finish.Won || r.Finish.Progress != progress { // else the card has this very bar
		lines = append(lines, view.Progress{Days: progress})
	}
	lines = append(lines, view.Plain(nextPrize(progress)))
	if run := r.news.Run; run > 0 {
		lines = append(lines, view.Good("Won "+game.Plural(run, "day", "days")+" in a row"))
	}
	lines = append(lines, placeOn(r.Board)...)
	if r.Finish.IsOfPastSeason() {
		lines = append(lines, view.Aside("Won before the new season"))
	}
	if r.Previous != nil {
		number := strconv.FormatUint(r.Previous.Number, 10)
		lines = append(lines, view.Blank, view.Aside("The day before was deal"), view.Aside(number))
	}
	return lines
}

func nextPrize(progress int) string {
	for at := progress + 1; at <= game.FullProgress; at++ {
		if prize := game.Milestone(at).String(); prize != "" {
			return fmt.Sprintf("At %d/%d: %s", at, game.FullProgress, prize)
		}
	}
	return "The bar starts again tomorrow."
}

func (r *recapScreen) calendar() view.Calendar {
	month := r.Day.Month()
	first, _ := time.Parse("2006-01", string(month)) // a day that was won is a date
	calendar := view.Calendar{
		Name:   month.Name(),
		Blanks: screen.Around(int(first.Weekday()-time.Monday), 7),
		Days:   first.AddDate(0, 1, -1).Day(),
	}
	for i := range calendar.Days {
		if slices.Contains(r.news.DaysWon, game.DayOf(first).Plus(i)) {
			calendar.Won = append(calendar.Won, i+1)
		}
	}
	return calendar
}
