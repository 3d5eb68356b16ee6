package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

const recapLines = 6

// A recapScreen is what a finished daily challenge leaves until the next.
type recapScreen struct {
	visit *visit
	play.Recap
}

func toRecap(v *visit, day game.Day) step {
	recap, err := v.player.Recap(day)
	return step{to: &recapScreen{v, recap}, err: err}
}

func (r *recapScreen) key(key rune) step {
	switch v := r.visit; {
	case key == 'S' && r.Finish.Won:
		return share(v, r.Finish)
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
			return fmt.Sprintf("At %d: %s", at, prize)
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
	if r.Day < v.Games.Today() {
		f.Keys = append(f.Keys, look.Letter('D', "today's challenge"))
	}
	f.Keys = append(f.Keys, look.Letter('Q', "menu"))

	progress := v.player.Daily().Progress
	news := look.Text{countdown(v, r.Day), "", look.Progress(progress), nextPrize(progress)}
	if r.Place > 0 {
		news = append(news, "Your place: "+look.Strong.On(strconv.Itoa(r.Place)))
	}
	if r.Previous != nil {
		news = append(news, "", look.Aside.On("The day before was deal"), look.Aside.On(strconv.FormatUint(r.Previous.Number, 10)))
	}
	f.Body = look.Page{Blocks: look.Stack{
		look.Abreast{card, news},
		look.Abreast{look.List{List: r.Board.Top(recapLines), Me: v.player.ID}, look.List{List: r.Wall.Top(recapLines), Me: v.player.ID}},
	}}
	return f
}
