package ui

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
)

const recapLines = 6

// A recapScreen is what a finished daily challenge leaves until the next.
type recapScreen struct {
	visit *visit
	play.Recap
	extras    news.Recap
	mayRemark bool
	inLeague  bool
}

func toRecap(v *visit, day game.Day) step {
	recap, err := v.player.Recap(day)
	r := &recapScreen{visit: v, Recap: recap, inLeague: v.leagueName() != ""}
	if err == nil {
		r.extras, err = v.News.Recap(v.player.ID, day)
		r.mayRemark = v.News.MayRemark(recap.Finish) == nil
	}
	return step{to: r, err: err}
}

func (r *recapScreen) key(key rune) step {
	switch v := r.visit; {
	case key == 'S' && r.Finish.Won:
		return share(v, r.Finish)
	case key == 'R':
		return toRemark(v, r.Finish)
	case key == 'L' && r.inLeague:
		return toLeague(v, game.LeagueDaily)
	case key == 'D' && r.Day < v.Games.Today():
		return open(v, game.Daily)
	case key == 'Q' || key == escape || key == enter:
		return toMenu(v)
	}
	return step{}
}

func share(v *visit, finish game.Result) step {
	words := "Your card is on the wall."
	if err := v.player.Share(finish); err != nil {
		words = v.explain(err)
	}
	s := toRecap(v, finish.Day).saying(words)
	if v.style().Charset == ansi.UTF8 && v.terminal.likeXterm() {
		s.Clipboard = strings.Join(v.Games.ShareCard(finish), "\n")
		s.say += " It is copied too, if your terminal allows."
	}
	return s
}

func (r *recapScreen) pace(bool) Pace { return countdownPace(r.visit) }

func (r *recapScreen) tick() step { return step{} }

func countdownPace(v *visit) Pace {
	return Pace{After: v.Games.UntilTomorrow()%time.Minute + 10*time.Millisecond}
}

func countdown(v *visit, day game.Day) string {
	if day < v.Games.Today() {
		return look.Alarm.On("The next challenge is ready.")
	}
	return look.Alarm.On("Next challenge in " + v.untilTomorrow())
}

func nextPrize(progress int) string {
	for at := progress + 1; at <= game.FullProgress; at++ {
		if prize := game.Milestone(at).String(); prize != "" {
			return fmt.Sprintf("At %d/%d: %s", at, game.FullProgress, prize)
		}
	}
	return "The bar starts again tomorrow."
}

func (r *recapScreen) frame() *look.Frame {
	v := r.visit
	f, card := &look.Frame{Title: "Daily Challenge"}, look.Text{look.Heading.On("Your card")}
	if r.Finish.Won {
		for _, text := range v.Games.ShareCard(r.Finish) {
			card = append(card, look.Strong.On(text))
		}
		f.Keys = append(f.Keys, look.Letter('S', "share"))
	}
	if r.mayRemark {
		f.Keys = append(f.Keys, look.Letter('R', "remark"))
	}
	if r.inLeague {
		f.Keys = append(f.Keys, look.Letter('L', "league"))
	}
	if r.Day < v.Games.Today() {
		f.Keys = append(f.Keys, look.Letter('D', "today's challenge"))
	}
	f.Keys = append(f.Keys, look.Letter('Q', "menu"))

	progress := v.player.Daily().Progress
	facts := look.Text{countdown(v, r.Day), ""}
	if !r.Finish.Won || r.Finish.Progress != progress { // else the card has this very bar
		facts = append(facts, look.Progress(progress))
	}
	facts = append(facts, nextPrize(progress))
	if run := r.extras.Run; run > 0 {
		facts = append(facts, look.Good.On("Won "+game.Plural(run, "day", "days")+" in a row"))
	}
	if place := r.Board.Own.Place; place > 0 {
		facts = append(facts, "Your place: "+look.Strong.On(strconv.Itoa(place)))
	}
	if r.Previous != nil {
		facts = append(facts, "", look.Aside.On("The day before was deal"), look.Aside.On(strconv.FormatUint(r.Previous.Number, 10)))
	}
	board := look.List{Ranking: r.Board.Top(recapLines), Me: v.player.ID}
	f.Body = look.Page{Blocks: look.Stack{look.Abreast{card, facts}, look.Abreast{look.Stack{board, r.wall()}, look.Stack{r.calendar(), r.remarks()}}}}
	return f
}

func (r *recapScreen) wall() look.Block {
	if len(r.Wall.Rows) == 0 {
		return look.Text{}
	}
	return look.List{Ranking: r.Wall.Top(recapLines), Me: r.visit.player.ID}
}

func (r *recapScreen) remarks() look.Notes {
	notes := look.Notes{Title: "Remarks"}
	for _, n := range r.extras.Remarks {
		notes.Items = append(notes.Items, look.Note{Label: look.Aside.On("-"), Text: r.visit.tell(n)})
	}
	return notes
}

func (r *recapScreen) calendar() look.Calendar {
	month := r.Day.Month()
	first, _ := time.Parse("2006-01", string(month)) // a day that was won is a date
	c := look.Calendar{Name: month.Name(), Blanks: (int(first.Weekday()) + 6) % 7, Days: first.AddDate(0, 1, -1).Day()}
	for i := range c.Days {
		if slices.Contains(r.extras.DaysWon, game.DayOf(first).Plus(i)) {
			c.Marked = append(c.Marked, i+1)
		}
	}
	return c
}
