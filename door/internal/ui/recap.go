package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

const recapLines = 6

// recap is what a finished daily challenge leaves until the next.
type recap struct {
	*UI
	day play.Recap
}

func (u *UI) toRecap(day store.Day) *recap {
	r := &recap{UI: u}
	u.show(r)
	r.load(day)
	return r
}

func (r *recap) load(day store.Day) {
	var err error
	r.day, err = r.player.Recap(day, recapLines)
	r.ok(err)
}

func (r *recap) key(k key) {
	switch {
	case k == 'S' && r.day.Finish.Won:
		r.share()
	case k == 'D' && r.day.Day < r.Games.Today():
		r.open(store.Challenge)
	case k == 'Q' || k == escape || k == enter:
		r.toMenu()
	}
}

func (r *recap) share() {
	if r.ok(r.player.Share(r.day.Finish)) {
		r.Say("Your card is on the wall.")
		r.load(r.day.Day)
	}
	if r.likeXterm() {
		r.request.Clipboard = strings.Join(r.Games.ShareCard(r.day.Finish), "\n")
		r.message += " It is copied too, if your terminal allows."
	}
}

func (r *recap) nextTick() time.Duration { return r.untilCountdownMoves() }

func (r *recap) tick() {}

func (u *UI) untilCountdownMoves() time.Duration {
	return u.Games.UntilTomorrow()%time.Minute + 10*time.Millisecond
}

func (u *UI) countdown(day store.Day) string {
	if day < u.Games.Today() {
		return alarm.on("The next challenge is ready.")
	}
	return alarm.on("Next challenge in " + hoursAndMinutes(u.Games.UntilTomorrow()))
}

func progressBar(progress int) string {
	const cells = play.FullProgress * 2 / 3
	done := (progress*cells + play.FullProgress - 1) / play.FullProgress
	return "Progress " + good.on(strings.Repeat("█", done)) + aside.on(strings.Repeat("·", cells-done)) +
		fmt.Sprintf(" %d/%d", progress, play.FullProgress)
}

func nextPrize(progress int) string {
	for at := progress + 1; at <= play.FullProgress; at++ {
		if prize := prizeInWords(play.Milestone(at)); prize != "" {
			return fmt.Sprintf("At %d: %s", at, prize)
		}
	}
	return "The bar starts again tomorrow."
}

func dayBoard(day play.Recap, me store.PlayerID) []string {
	lines := []string{heading.on(fit("Board, "+string(day.Day), 23)) + aside.on("Tries   Score")}
	for i, r := range day.Board {
		lines = append(lines, mine(r.Player == me).on(fmt.Sprintf("%2d %s %4d %7s", i+1, fit(r.Name, 20), r.Tries, play.Thousands(r.Score))))
	}
	return orNobody(lines)
}

func (r *recap) view() view {
	finish := r.day.Finish
	card := []string{heading.on("Your card")}
	legends := []legend{letter('Q', "menu")}
	if r.day.Day < r.Games.Today() {
		legends = append([]legend{letter('D', "today's challenge")}, legends...)
	}
	if finish.Won {
		for _, text := range r.Games.ShareCard(finish) {
			card = append(card, strong.on(fit(text, rightPanel-leftPanel)))
		}
		legends = append([]legend{letter('S', "share")}, legends...)
	}

	progress := r.player.Daily().Progress
	news := []string{r.countdown(r.day.Day), "", progressBar(progress), nextPrize(progress)}
	if r.day.Place > 0 {
		news = append(news, "Your place: "+strong.on(strconv.Itoa(r.day.Place)))
	}
	if r.day.Previous != nil {
		news = append(news, "", aside.on("The day before was deal"), aside.on(strconv.FormatUint(r.day.Previous.Number, 10)))
	}

	wall := []string{heading.on(fit("The wall", 19)) + aside.on("Score Tries Hints")}
	for _, post := range r.day.Wall {
		wall = append(wall, mine(post.Player == r.player.ID).on(fmt.Sprintf("%s %6s %5d %5d",
			fit(post.Name, 17), play.Thousands(post.Score), post.Tries, post.Hints)))
	}
	return page{
		title: "Daily Challenge", legends: legends,
		panels: []panel{
			textAt(leftPanel, 2, card...), textAt(rightPanel, 2, news...),
			textAt(leftPanel, 12, dayBoard(r.day, r.player.ID)...), textAt(rightPanel, 12, orNobody(wall)...),
		},
	}
}
