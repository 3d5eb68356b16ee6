// Package ui takes one caller from screen to screen. Commands go in and views come
// out; how either crosses a line is a front's business. The screens are in the packages
// beneath, by subject.
package ui

import (
	"context"
	"errors"

	"soldoor/door/internal/account"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/profile"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

type (
	// Services are what every caller's screens share.
	Services = screen.Services
	// A Pace says when a screen next changes by itself.
	Pace = screen.Pace
)

// A Request is what the screens need from the session after a command or a tick.
type Request struct {
	screen.Request
	// Work is slow, and must be run before the next command. Nothing else may use
	// the UI meanwhile.
	Work func(context.Context)
}

// A UI is the screens of one call.
type UI struct {
	visit    screen.Visit
	screen   screen.Screen
	follower screen.Follower // the last that the caller was at
	arrivals int             // at a screen, so far
	question *screen.Question
	request  Request

	message      view.Message
	announcement view.Message
	notice       view.Notice
	waiting      string
	minutesLeft  int

	pass   pass
	paused bool // by the caller's being away
}

// View returns all that shows.
func (u *UI) View() *view.View { return u.complete(new(u.screen.View())) }

// A gameTable is the screen of most keys and ticks, and so has cheaper ways to be seen.
type gameTable interface {
	ViewIn(*view.Room)
	FiguresIn(*view.Room)
}

// ViewIn is View for a front that lends it room.
func (u *UI) ViewIn(room *view.Room) *view.View {
	table, atTable := u.screen.(gameTable)
	if !atTable {
		return u.View()
	}
	table.ViewIn(room)
	return u.complete(&room.View)
}

// ViewForKey is ViewIn with only as much as it takes to tell what a key means.
func (u *UI) ViewForKey(room *view.Room) *view.View {
	if _, atTable := u.screen.(gameTable); !atTable {
		return u.View()
	}
	room.View = view.View{}
	return u.complete(&room.View)
}

// complete adds what is the same for every screen.
func (u *UI) complete(v *view.View) *view.View {
	v.Screen = u.arrivals
	v.Commands = u.screen.Commands()
	profile.Offer(v)
	if u.question != nil {
		v.Question = &u.question.Question
	}
	v.Message = u.message
	v.Announcement = u.announcement
	v.Notice = u.notice
	v.Waiting = u.waiting
	v.MinutesLeft = u.minutesLeft
	v.InGame = u.visit.InPlay != nil
	v.Looks = u.visit.Looks()
	return v
}

// TopLine returns that part of the View, at far less cost, while a game's table shows.
func (u *UI) TopLine(room *view.Room) (top view.TopLine, atTable bool) {
	table, atTable := u.screen.(gameTable)
	if atTable {
		table.FiguresIn(room)
		top = room.View.TopLine()
		top.MinutesLeft = u.minutesLeft
	}
	return top, atTable
}

// Do carries out a command. One that is not on offer does no more than [view.Dismiss].
func (u *UI) Do(in view.Input) {
	if in.Command == view.Quit {
		u.take(u.visit.Quit())
		return
	}
	if u.notice.AwaitsKey {
		u.Notify("")
		return
	}
	u.message.Text, u.announcement.Text = nil, nil
	if question := u.question; question != nil {
		u.question = nil
		u.take(question.Answer(in))
	} else if view.Offers(u.screen.Commands(), in.Command) {
		u.take(u.screen.Do(in))
	} else if profile.Takes(in) {
		u.take(profile.Do(&u.visit, u.screen, in))
	}
}

// take carries out a step.
func (u *UI) take(s screen.Step) {
	if s.To != nil {
		u.screen, u.question = s.To, nil
		u.arrivals++
	}
	if follower, follows := s.To.(screen.Follower); follows {
		u.follow(follower)
	}
	if s.Ask != nil {
		u.question = s.Ask
	}
	if s.Err != nil {
		s.Say = view.Plain(u.visit.Explain(s.Err))
	}
	if endsTheCall(s.Err) {
		u.visit.InPlay = nil
		s = screen.TurnAway(s.Say.String())
	}
	if len(s.Say) > 0 {
		u.message = view.Message{Text: s.Say, Number: u.message.Number + 1}
	} else if len(s.Announce) > 0 {
		u.announcement = view.Message{Text: s.Announce, Number: u.announcement.Number + 1}
	}
	u.waiting = s.Waiting
	u.visit.Passing = s.Waiting != ""
	u.request = Request{Request: s.Request}
	if work := s.Work; work != nil {
		u.request.Work = func(ctx context.Context) { u.take(work(ctx)) }
	}
}

func endsTheCall(err error) bool {
	return errors.Is(err, play.ErrAccountGone) ||
		errors.Is(err, account.ErrBanned) ||
		errors.Is(err, account.ErrTooManyTries)
}

// TakeRequest returns what the last command or tick has asked for, once.
func (u *UI) TakeRequest() Request {
	r := u.request
	u.request = Request{}
	return r
}

// Say shows a message of the front's own. It answers no question.
func (u *UI) Say(words string) {
	if words != "" {
		u.message = view.Message{Text: view.Plain(words), Number: u.message.Number + 1}
	}
}

// Notify shows a line from outside the game until it is replaced, perhaps by "".
// It takes no key and hides no question.
func (u *UI) Notify(words string) {
	if words != "" && u.refresh(words) {
		words = ""
	}
	u.notice = view.Notice{Message: view.Message{Text: view.Plain(words), Number: u.notice.Number + 1}}
}

// Warn is like Notify, but the next command takes the line away and does nothing else.
func (u *UI) Warn(words string) {
	u.Notify(words)
	u.notice.AwaitsKey = true
}

// SetMinutesLeft sets the time left that the view shows.
func (u *UI) SetMinutesLeft(minutes int) { u.minutesLeft = minutes }

// Pace returns when Tick is next due, for a player who is active or sits idle.
func (u *UI) Pace(active bool) Pace {
	if timed := u.timed(); timed != nil {
		return timed.Pace(active)
	}
	return Pace{}
}

// Tick tells the screen that the time from Pace has passed.
func (u *UI) Tick() {
	if timed := u.timed(); timed != nil {
		u.take(timed.Tick())
	}
}
