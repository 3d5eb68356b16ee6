package ui

import (
	"context"
	"errors"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

func (u *UI) noGamesLeft() string {
	return "No games left today. There will be more at midnight, in " + hoursAndMinutes(u.Games.UntilTomorrow()) + "."
}

// open goes to the table with a saved game or a new one.
func (u *UI) open(kind store.Kind) {
	u.deal(func(ctx context.Context) (*play.Table, error) { return u.player.Open(ctx, kind) })
}

func (u *UI) replay(o *play.Outcome) {
	u.deal(func(ctx context.Context) (*play.Table, error) { return u.player.Replay(ctx, o) })
}

func (u *UI) deal(dealer func(context.Context) (*play.Table, error)) {
	u.later("Shuffling...", func(ctx context.Context) {
		switch t, err := dealer(ctx); {
		case errors.Is(err, play.ErrDailyDone):
			u.toRecap(u.player.Daily().Finished)
		case errors.Is(err, play.ErrNeedsAccount) && u.Games.Config.Accounts.Signup:
			u.request.DropKeys = true
			u.ask(err.Error()+" Make one now?", func() { u.show(newSignIn(u)) })
		case u.ok(err):
			u.toTable(t)
		}
	})
}
