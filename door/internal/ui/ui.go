// Package ui is the screens. An event changes their state and may leave a
// Request for the session; the state alone decides what is drawn, as cells for
// an ANSI terminal or as lines in plain mode.
package ui

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/line"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Services are what every caller's screens share.
type Services struct {
	Games    *play.Service
	Accounts *account.Service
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

// A screen is one state of the UI.
type screen interface {
	key(key)
	view() view
}

// A view is a screen's appearance, in both modes.
type view interface {
	draw(*canvas)
	sections() []section
}

// A timed screen changes without a key.
type timed interface {
	// nextTick is how long until it next changes, or 0 for never.
	nextTick() time.Duration
	tick()
}

// A question takes over the message line until a key answers it.
type question struct {
	text string
	yes  func()
}

// A UI is one caller's screens.
type UI struct {
	Services
	caller   line.Caller
	terminal Terminal
	player   *play.Player // nil until the caller has signed in
	handle   string       // set for a password account
	table    *play.Table  // the game in play, even behind help or options

	screen         screen
	question       *question
	message        string
	messages       int   // counts them, so that plain mode repeats a repeated one
	plainByTab     *bool // the mode that Tab has chosen for this call, if it has
	wrongPasswords int
	accountGone    bool
	minutesLeft    int // 0 without a limit
	printer        printer
	request        Request
}

// New returns the screens for a caller: the menu if a host vouches for them,
// and otherwise the sign-in.
func New(services Services, caller line.Caller, terminal Terminal) *UI {
	u := &UI{Services: services, caller: caller}
	u.SetTerminal(terminal)
	u.show(newSignIn(u))
	if caller.Realm != "" {
		who, err := u.Accounts.Vouched(caller)
		if err == nil {
			err = u.admit(who)
		}
		if err != nil {
			u.turnAway(u.explain(err))
		}
	}
	return u
}

func (u *UI) admit(who store.Player) error {
	player, err := u.Games.Player(who)
	if err != nil {
		return err
	}
	if who.Realm == "" {
		u.handle = who.Name
	}
	u.welcome(player)
	return nil
}

func (u *UI) welcome(player *play.Player) {
	u.player = player
	player.OnResult = func(r store.Result) {
		u.Log.Info("result", "player", player.Name, "game", r.Board, "score", r.Score, "won", r.Won, "moves", r.Moves)
	}
	u.Log.Info("signed in", "player", player.Name)
	u.toMenu()
}

// SignedIn reports whether the caller is past the sign-in.
func (u *UI) SignedIn() bool { return u.player != nil }

// Engaged reports whether the caller has signed in to a record, or made a move.
func (u *UI) Engaged() bool {
	return u.player != nil && (!u.player.IsGuest() || u.table != nil && u.table.Moves() > 0)
}

// TakeRequest returns what the screens have asked for since it was last called.
func (u *UI) TakeRequest() Request {
	r := u.request
	u.request = Request{}
	return r
}

// Say puts a message on the message line until the next key.
func (u *UI) Say(message string) {
	u.message = message
	u.messages++
}

// Warn is like Say, but withdraws any question, since the key that dismisses a
// warning must not answer one that it hides.
func (u *UI) Warn(message string) {
	u.question = nil
	u.Say(message)
}

// SetMinutesLeft sets the time left that the top line shows.
func (u *UI) SetMinutesLeft(minutes int) { u.minutesLeft = minutes }

// NextTick returns how long until the screen changes by itself, or 0 for never.
func (u *UI) NextTick() time.Duration {
	if t, ok := u.screen.(timed); ok && !u.Look().Plain {
		return t.nextTick()
	}
	return 0
}

// Tick tells the screen that the time from NextTick has passed.
func (u *UI) Tick() {
	if t, ok := u.screen.(timed); ok {
		t.tick()
	}
}

// Animating reports whether frames follow so fast that a slow line would fall
// behind, and so should be paced by the terminal's replies.
func (u *UI) Animating() bool {
	switch u.screen.(type) {
	case *cascade, *watch:
		return true
	}
	return false
}

// Close leaves the game in play, and reports whether there is one to come back to.
func (u *UI) Close() (saved bool) {
	t := u.table
	if t == nil {
		return false
	}
	if err := t.Leave(); err != nil {
		u.explain(err)
	}
	return t.Outcome() == nil && !u.accountGone && !t.IsPractice() && !u.player.IsGuest()
}

func (u *UI) show(s screen) {
	u.screen = s
	u.printer.forget()
}

func (u *UI) turnAway(words string) { u.request.Farewell, u.request.TurnedAway = words, true }

func (u *UI) ask(text string, yes func()) {
	u.question = &question{text, yes}
	u.messages++
}

// later hands slow work to the session, which shows waiting if it takes long.
func (u *UI) later(waiting string, work func(context.Context)) {
	u.message = waiting
	u.request.Work = func(ctx context.Context) {
		u.message = ""
		work(ctx)
	}
}

// ok reports whether err is nil, and otherwise tells the caller.
func (u *UI) ok(err error) bool {
	switch {
	case err == nil:
		return true
	case errors.Is(err, play.ErrAccountGone), errors.Is(err, account.ErrBanned), errors.Is(err, account.ErrTooManyTries):
		u.accountGone = errors.Is(err, play.ErrAccountGone)
		u.turnAway(err.Error())
	case errors.Is(err, play.ErrNoGamesLeft):
		u.Say(u.noGamesLeft())
	default:
		u.Say(u.explain(err))
	}
	return false
}

// explain words an error for the caller. A fault's detail goes to the log.
func (u *UI) explain(err error) string {
	if refusal, ok := errors.AsType[engine.Refusal](err); ok {
		return refusal.Error()
	}
	if refusal, ok := errors.AsType[account.Refusal](err); ok {
		return refusal.Error()
	}
	u.Log.Error("storage fault", "cause", err)
	if errors.Is(err, store.ErrNotSynced) {
		return "The disk has a fault, so that may not have been saved."
	}
	return "The database has a fault, so that was not done or saved. Try again soon."
}
