package sysop

import (
	"context"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func (d desk) openSeason() screen.Step {
	s := &sheet{title: "New season", back: d.openMenu}
	s.about = view.Terms{
		view.NewPair("Emptied", sentence(admin.ResetTakes)),
		view.NewPair("Kept", sentence(admin.ResetLeaves)),
	}
	s.offer('R', "Reset the scores", "After a backup, which is never pruned.", func() screen.Step {
		return screen.Ask("Empty the boards for everyone?", d.resetScores)
	})
	return screen.Go(s)
}

func (d desk) resetScores() screen.Step {
	return d.slowly("Copying...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
		_, err := a.ResetScores(ctx)
		return thenTo(d.openMenu, "The boards are empty.", err)
	})
}
