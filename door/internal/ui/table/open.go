package table

import (
	"context"
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// Open goes to the table with a saved game or a new one.
func Open(v *screen.Visit, mode *game.Mode) screen.Step {
	return Deal(v, func(ctx context.Context) (*play.Table, error) { return v.Player.Open(ctx, mode) })
}

// DealAgain goes to the table with the deal of a game that has ended.
func DealAgain(v *screen.Visit, ended *play.Outcome) screen.Step {
	return Deal(v, func(ctx context.Context) (*play.Table, error) { return v.Player.DealAgain(ctx, ended) })
}

// Deal goes to the table with whatever game a dealer gives.
func Deal(v *screen.Visit, dealer func(context.Context) (*play.Table, error)) screen.Step {
	return screen.Slowly("Shuffling...", func(ctx context.Context) screen.Step {
		dealt, err := dealer(ctx)
		switch {
		case errors.Is(err, play.ErrDailyDone):
			return v.Routes.Recap(v, v.Player.Daily().Finished)
		case errors.Is(err, play.ErrNeedsAccount) && v.Config().Accounts.Signup && v.Caller.Realm == "":
			return screen.Ask(err.Error()+" Make one now?", func() screen.Step {
				v.Destination = view.DailyBookmark
				return v.Routes.SignUp(v)
			})
		case err != nil:
			return screen.Fail(err)
		case dealt.Mode().Daily && !dealt.Overtime():
			return warnOfOwnDaily(v, Show(v, dealt))
		}
		return Show(v, dealt)
	})
}

// warnOfOwnDaily adds a word to the step that shows a Daily which is not the league's.
func warnOfOwnDaily(v *screen.Visit, step screen.Step) screen.Step {
	own, err := v.League.IsOwnDaily(v.Today())
	if own {
		step = step.Saying("This deal is not the league's, so it counts on this BBS only.")
	}
	return step.With(err)
}

// Show goes to the table with a game that is no event's.
func Show(v *screen.Visit, g *play.Table) screen.Step {
	v.InPlay = g
	t := &tableScreen{visit: v, game: g}
	if g.Mode().Daily {
		t.rating = v.Games.DailyRating(g.Day())
	}
	step := t.show()
	if g.Moves() > 0 {
		return step.Saying("Here is your game, as you left it.")
	}
	step.Say = t.suggestEasy()
	return step
}

// Practise goes to the table with a kept game as it stood after so many actions.
func Practise(v *screen.Visit, kept play.Kept, actions int) screen.Step {
	g, err := v.Player.PractiseFrom(kept, actions)
	if err != nil {
		return screen.Fail(err)
	}
	words := "Practice, from here. It counts for nothing."
	if was := kept.After(actions).Score(); was.Clock+was.Hints+was.Undos != 0 {
		words = "Practice. The score gets back what time, hints and undos had cost." // or it seems to jump
	}
	return Show(v, g).Saying(words)
}
