package sysop

import (
	"context"
	"fmt"
	"path/filepath"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func (d desk) openBackups() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		status, warnings := a.Backups()
		settings := d.visit.Config().Backup
		s := &sheet{title: "Backups", back: d.openMenu}
		s.about = view.Stack{
			view.Terms{
				view.NewPair("Last daily", d.moment(status.Made)),
				view.NewPair("Kept", fmt.Sprintf("%d daily copies", settings.Keep)),
				view.NewPair("Folder", settings.Dir),
			},
			notes("To put right", warnings),
			view.Aside(`To go back to a copy, stop the game and run "soldoor restore".`),
		}
		s.offer('B', "Back up now", "A copy that is kept until you delete it. Play goes on.", d.backUp)
		return screen.Go(s), nil
	})
}

func (d desk) backUp() screen.Step {
	return d.slowly("Copying...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
		file, err := a.BackUp(ctx)
		return screen.Say("Wrote " + filepath.Base(file) + ".").DroppingKeys(), err
	})
}

func (d desk) openCheck() screen.Step {
	return d.slowly("Checking...", func(_ context.Context, a *admin.Admin) (screen.Step, error) {
		s := &sheet{title: "Check", about: view.Good("No fault was found."), back: d.openMenu}
		if troubles := a.Troubles(); len(troubles) > 0 {
			s.about = notes("To put right", troubles)
		}
		return screen.Go(s), nil
	})
}
