// Package ui is the screens: what each shows, and what each key does there. An
// event changes their state and may leave a Request for the session. The state
// alone decides the frame that look draws.
package ui

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
)

// Services are what every caller's screens share.
type Services struct {
	Games    *play.Service
	Accounts *account.Service
	Events   *event.Service
	News     *news.Service
	League   *league.Service
	Log      *slog.Logger
}

// A Request is what the screens need from the session after an event.
type Request struct {
	// Work is slow, and must be run before the next key. Nothing else may use
	// the UI meanwhile.
	Work       func(context.Context)
	DropKeys   bool // forget what has been typed ahead
	Redraw     bool
	Clipboard  string
	Farewell   string // end the call with these words
	TurnedAway bool   // the farewell is a refusal
}

// A UI takes one caller from screen to screen.
type UI struct {
	visit   visit
	screen  screen
	request Request

	message     string
	answer      func(key rune) step // set while the message is a question
	answers     []look.Legend
	notice      string
	warned      bool // the notice asks for a key, which must play nothing
	minutesLeft int
	leaf        int // of a page too tall for the window, while the caller turns them

	printer               look.Printer
	newMessage, newNotice bool // plain mode has yet to print them
}

// New returns the screens for a caller: the menu if a host vouches for them,
// and otherwise the sign-in.
func New(services Services, caller line.Caller, terminal Terminal) *UI {
	u := &UI{visit: visit{Services: services, caller: caller}}
	u.SetTerminal(terminal)
	u.take(askHandle(&u.visit, caller.Handle))
	if caller.Realm != "" {
		first := u.visit.admitVouched()
		if first.err != nil {
			first = turnAway(u.visit.explain(first.err))
		}
		u.take(first)
	}
	if picture := u.visit.art(art.Welcome); picture != nil {
		u.screen = &welcomeScreen{picture, u.screen}
	}
	return u
}

// take carries out a step.
func (u *UI) take(s step) {
	if s.to != nil {
		u.screen, u.leaf = s.to, 0
	}
	if s.to != nil || s.Redraw {
		u.printer.Forget()
	}
	if s.err != nil {
		s.say = u.visit.explain(s.err)
		if errors.Is(s.err, play.ErrAccountGone) || errors.Is(s.err, account.ErrBanned) || errors.Is(s.err, account.ErrTooManyTries) {
			s, u.visit.inPlay = turnAway(s.say), nil
		}
	}
	if u.Style().Plain {
		s.say = cmp.Or(s.say, s.announce)
	}
	if s.say != "" {
		u.message, u.answer, u.answers, u.newMessage = s.say, s.answer, s.answers, s.work == nil
	}
	if s.work != nil {
		s.Work = func(ctx context.Context) {
			if s.say != "" {
				u.message = ""
			}
			u.take(s.work(ctx))
		}
	}
	u.request = s.Request
}

// TakeRequest returns what the last event has asked for, once.
func (u *UI) TakeRequest() Request {
	r := u.request
	u.request = Request{}
	return r
}

// Style returns how the caller is to be drawn for.
func (u *UI) Style() look.Style { return u.visit.style() }

// Frame returns all that shows.
func (u *UI) Frame() *look.Frame {
	f := u.screen.frame()
	f.Message, f.Notice, f.MinutesLeft, f.Leaf = u.message, u.notice, u.minutesLeft, u.leaf
	if f.Question = u.answer != nil; f.Question {
		f.Keys, f.Prompt = append([]look.Legend{look.Letter('Y', "yes"), look.Letter('N', "no")}, u.answers...), ""
	}
	return f
}

// Print appends what is new on the screen, for plain mode.
func (u *UI) Print(dst []byte) []byte {
	f := u.screen.frame()
	if f.MinutesLeft, f.Question = u.minutesLeft, u.answer != nil; f.Question {
		f.Prompt = ""
	}
	if u.newNotice {
		f.Notice = u.notice
	}
	if u.newMessage || u.newNotice && f.Question {
		f.Message = u.message
	}
	u.newMessage, u.newNotice = false, false
	return u.printer.Print(dst, u.Style(), f)
}

// PrintLast appends a call's last words, in either mode, on lines of their own.
func (u *UI) PrintLast(dst []byte, words string) []byte {
	return u.printer.PrintLast(dst, u.Style(), words)
}

// SignedIn reports whether the caller is past the sign-in.
func (u *UI) SignedIn() bool { return u.visit.player != nil }

// Engaged reports whether the caller has signed in to a record, or made a move.
func (u *UI) Engaged() bool {
	v := &u.visit
	return v.player != nil && (!v.player.IsGuest() || v.inPlay != nil && v.inPlay.Moves() > 0)
}

// Notify shows a line from outside the game until it is replaced, perhaps by "".
// It takes no key and hides no question.
func (u *UI) Notify(text string) { u.notice, u.newNotice, u.warned = text, true, false }

// Warn is like Notify, but the next key takes the line away and does nothing else.
func (u *UI) Warn(text string) { u.notice, u.newNotice, u.warned = text, true, true }

// SetMinutesLeft sets the time left that the top line shows.
func (u *UI) SetMinutesLeft(minutes int) { u.minutesLeft = minutes }

// A Pace says when a screen next changes by itself.
type Pace struct {
	After time.Duration // 0 for never
	// Animated frames follow so fast that a slow line would fall behind.
	Animated bool
	InPlain  bool // plain mode needs the tick too
}

// Pace returns when Tick is next due, for a player who is active or sits idle.
func (u *UI) Pace(active bool) Pace {
	if t, ok := u.screen.(timed); ok {
		if pace := t.pace(active); pace.InPlain || !u.Style().Plain {
			return pace
		}
	}
	return Pace{}
}

// Tick tells the screen that the time from Pace has passed.
func (u *UI) Tick() {
	if t, ok := u.screen.(timed); ok {
		u.take(t.tick())
	}
}

// Close leaves the game in play, and reports whether there is one to come back to.
func (u *UI) Close() (saved bool) {
	defer u.visit.closeNews()
	t := u.visit.inPlay
	if t == nil {
		return false
	}
	if err := t.Leave(); err != nil {
		u.visit.explain(err)
		return false
	}
	return t.Outcome() == nil && !u.visit.databaseGone && !t.IsPractice() && !u.visit.player.IsGuest()
}
