package screen

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// Services are what every caller's screens share.
type Services struct {
	Clock    clock.Clock
	Settings *settings.Settings
	Games    *play.Service
	Accounts *account.Service
	Events   *event.Service
	News     *news.Service
	League   *league.Service
	Log      *slog.Logger
	// OpenSysop goes to the sysop's menu, which needs more than these and so stands above them.
	OpenSysop func(*Visit) Step
}

// Routes lead to the places that screens of many subjects go to. Going by these keeps
// the subjects from importing each other in a circle.
type Routes struct {
	Menu    func(*Visit) Step
	SignUp  func(*Visit) Step
	Play    func(*Visit, *game.Mode) Step
	Options func(v *Visit, back func() Step) Step
	Help    func(v *Visit, back func() Step) Step
	Result  func(*Visit, *play.Outcome) Step
	Recap   func(*Visit, game.Day) Step
	// Bookmark goes to where one leads, and otherwise nowhere.
	Bookmark func(*Visit, string) Step
}

// A Visit is what one caller's screens share.
type Visit struct {
	Services
	Routes   *Routes
	Front    view.Front
	Caller   line.Caller
	Presence *presence.Call

	Player *play.Player // nil until the caller has signed in
	Reader *news.Reader // nil until then too
	// Taught has the tips that are not to be given, or not again. It is nil until the first table.
	Taught map[string]bool
	InPlay *play.Table // even behind help or options

	Handle          string // set for a password account
	PasswordChanges int    // each ends every token, this call's too
	WrongPasswords  int
	TokenInClear    bool // the sign-in is by a token that others could have read
	CameWhileClosed bool
	// Remember is set where a browser is to keep the sign-in after it has closed.
	Remember bool
	// Destination is a bookmark that waits for the caller to sign in.
	Destination string
	// Passing means that slow work is on its way to another screen. This one is drawn in
	// case that takes long, and so may never be seen.
	Passing      bool
	DatabaseGone bool
}

// ToMenu goes to the menu.
func (v *Visit) ToMenu() Step { return v.Routes.Menu(v) }

// Quit ends the call.
func (v *Visit) Quit() Step {
	return Step{Request: Request{Farewell: "Thanks for playing " + v.Config().Name + "."}}
}

// Config returns the settings in force.
func (v *Visit) Config() *config.Config { return v.Settings.Config() }

// Today returns the date in the sysop's zone.
func (v *Visit) Today() game.Day { return v.Clock.Today() }

// Explain words an error for the caller. A fault's detail goes to the log.
func (v *Visit) Explain(err error) string {
	if errors.Is(err, play.ErrNoGamesLeft) {
		return v.NoGamesLeft()
	}
	if refusal, isRefusal := errors.AsType[engine.Refusal](err); isRefusal {
		return refusal.Error()
	}
	v.LogFault(err)
	if errors.Is(err, play.ErrNotSynced) {
		return "The disk has a fault, so that may not have been saved."
	}
	return "The database has a fault, so that was not done or saved. Try again soon."
}

// LogFault is for an error, if there is one, that the caller can do without hearing of.
func (v *Visit) LogFault(err error) {
	if _, isRefusal := errors.AsType[engine.Refusal](err); err == nil || isRefusal {
		return
	}
	v.Log.Error("storage fault", "cause", err)
	v.DatabaseGone = v.DatabaseGone || errors.Is(err, play.ErrDatabaseGone)
}

// NoGamesLeft tells when there will be more.
func (v *Visit) NoGamesLeft() string {
	return "No games left today. There will be more at midnight, in " + v.UntilTomorrow() + "."
}

// UntilTomorrow rounds up to the minute.
func (v *Visit) UntilTomorrow() string {
	minutes := int((v.Clock.UntilTomorrow() + time.Minute - 1) / time.Minute)
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}

// LeagueName is empty outside a league, and if the database has a fault.
func (v *Visit) LeagueName() string {
	name, err := v.League.Name()
	v.LogFault(err)
	return name
}

// ModesThat returns the games that are on, and of which something holds.
func (v *Visit) ModesThat(holds func(*game.Mode) bool) (modes []*game.Mode) {
	for _, mode := range v.Settings.Modes() {
		if holds(mode) {
			modes = append(modes, mode)
		}
	}
	return modes
}

// Masthead is the game's own.
var Masthead = view.Masthead{Word: "Solitaire", Art: view.TitleArt}
