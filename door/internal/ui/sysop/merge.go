package sysop

import (
	"fmt"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
)

func (r record) askHeir(p *admin.PlayerFile) screen.Step {
	title := "Merge " + p.Name + " into"
	return roll{desk: r.desk, title: title, except: r.id, back: r.open, choose: r.planMerge}.open()
}

func (r record) withBoth(heir game.PlayerID, do func(from, into *admin.PlayerFile) (screen.Step, error)) screen.Step {
	return r.withFile(func(from *admin.PlayerFile) (screen.Step, error) {
		return r.player(heir, nil).withFile(func(into *admin.PlayerFile) (screen.Step, error) {
			losesRight := from.Banned || into.IsSysop && !from.IsSysop
			if losesRight && into.ID == r.visit.Player.ID {
				return screen.Step{}, errOwnRecord
			}
			return do(from, into)
		}), nil
	})
}

func (r record) planMerge(heir game.PlayerID, back func() screen.Step) screen.Step {
	return r.withBoth(heir, func(from, into *admin.PlayerFile) (screen.Step, error) {
		plan, err := from.PlanMerge(into)
		if err != nil {
			return screen.Step{}, err
		}
		s := &sheet{title: "Merge", about: notes("What it will do", plan.Effects()), back: back}
		s.offer('M', "Merge them", fmt.Sprintf("%v into %v.", from, into), func() screen.Step {
			question := fmt.Sprintf("Merge %s (#%d) into %s (#%d) for good?", from.Name, from.ID, into.Name, into.ID)
			return screen.Ask(question, func() screen.Step { return r.merge(heir) })
		})
		return screen.Go(s), nil
	})
}

func (r record) merge(heir game.PlayerID) screen.Step {
	return r.withBoth(heir, func(from, into *admin.PlayerFile) (screen.Step, error) {
		done := fmt.Sprintf("Merged %s into %s.", from.Name, into.Name)
		return thenTo(r.player(heir, r.openPlayers).open, done, from.Merge(into))
	})
}
