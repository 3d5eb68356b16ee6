package ui

import (
	"context"
	"errors"
	"fmt"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/engine"
)

// A visit is what one caller's screens know: who it is, and on which terminal.
type visit struct {
	Services
	caller          line.Caller
	presence        *presence.Call
	terminal        Terminal
	plainByTab      *bool        // the mode that Tab has chosen for this call, if it has
	player          *play.Player // nil until the caller has signed in
	reader          *news.Reader // nil until then too
	handle          string       // set for a password account
	passwordChanges int          // each ends every token, this call's too
	wrongPasswords  int
	databaseGone    bool
	inPlay          *play.Table // even behind help or options
}

// admit goes to the menu as the player whom the accounts have named.
func (v *visit) admit(who account.Player, err error) step {
	if errors.Is(err, account.ErrBanned) {
		v.Log.Info("banned player refused", "cause", err)
	}
	if err != nil {
		return step{err: err}
	}
	if advice := v.Accounts.MergeAdvice(who); advice != "" {
		v.Log.Warn(advice)
	}
	player, err := v.Games.Player(who, v.caller.Addr, v.Log)
	if err != nil {
		return step{err: err}
	}
	v.handle = account.HandleOf(who)
	return v.welcome(player)
}

// admitNew is admit for an account just made, which keeps what its maker had as a guest.
func (v *visit) admitNew(who account.Player, err error) step {
	guest := v.player
	s := v.admit(who, err)
	if guest == nil || v.player == guest {
		return s
	}
	return s.with(v.player.Inherit(guest))
}

func (v *visit) welcome(player *play.Player) step {
	v.player = player
	v.presence.SignIn(player.ID, player.Name)
	player.Log.Info("signed in")
	v.openNews()
	return toMenu(v)
}

func (v *visit) quit() step {
	return step{Request: Request{Farewell: "Thanks for playing " + v.Games.Config().Name + "."}}
}

// explain words an error for the caller. A fault's detail goes to the log.
func (v *visit) explain(err error) string {
	if errors.Is(err, play.ErrNoGamesLeft) {
		return v.noGamesLeft()
	}
	if refusal, ok := errors.AsType[engine.Refusal](err); ok {
		return refusal.Error()
	}
	v.Log.Error("storage fault", "cause", err)
	v.databaseGone = v.databaseGone || errors.Is(err, play.ErrDatabaseGone)
	if errors.Is(err, play.ErrNotSynced) {
		return "The disk has a fault, so that may not have been saved."
	}
	return "The database has a fault, so that was not done or saved. Try again soon."
}

func (v *visit) noGamesLeft() string {
	return "No games left today. There will be more at midnight, in " + v.untilTomorrow() + "."
}

// untilTomorrow rounds up to the minute.
func (v *visit) untilTomorrow() string {
	minutes := int((v.Games.UntilTomorrow() + time.Minute - 1) / time.Minute)
	if minutes < 60 {
		return fmt.Sprintf("%d min", minutes)
	}
	return fmt.Sprintf("%d h %02d min", minutes/60, minutes%60)
}

// leagueName is empty outside a league, and if the database has a fault.
func (v *visit) leagueName() string {
	name, err := v.League.Name()
	if err != nil {
		v.explain(err)
	}
	return name
}

// modes returns the games that are on, and of which something holds.
func (v *visit) modes(holds func(*game.Mode) bool) (modes []*game.Mode) {
	for _, m := range v.Games.Modes() {
		if holds(m) {
			modes = append(modes, m)
		}
	}
	return modes
}

// open goes to the table with a saved game or a new one.
func open(v *visit, mode *game.Mode) step {
	return deal(v, func(ctx context.Context) (*play.Table, error) { return v.player.Open(ctx, mode) })
}

func dealAgain(v *visit, o *play.Outcome) step {
	return deal(v, func(ctx context.Context) (*play.Table, error) { return v.player.DealAgain(ctx, o) })
}

func deal(v *visit, dealer func(context.Context) (*play.Table, error)) step {
	return step{say: "Shuffling...", work: func(ctx context.Context) step {
		switch t, err := dealer(ctx); {
		case err == nil && t.Mode().Daily && !t.Overtime():
			return warnOfOwnDaily(v, toTable(v, t), v.Games.Today())
		case err == nil:
			return toTable(v, t)
		case errors.Is(err, play.ErrDailyDone):
			return toRecap(v, v.player.Daily().Finished)
		case errors.Is(err, play.ErrNeedsAccount) && v.Games.Config().Accounts.Signup && v.caller.Realm == "":
			return ask(err.Error()+" Make one now?", func() step { return askHandle(v, "") })
		default:
			return step{err: err}
		}
	}}
}
