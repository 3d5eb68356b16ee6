package admin

import (
	"cmp"
	"errors"
	"fmt"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// A MergePlan is what a merge would do.
type MergePlan struct {
	From, Into *PlayerFile
	play.Merger
}

// Effects returns a sentence for each.
func (m MergePlan) Effects() (effects []string) {
	item := func(sentence string) { effects = append(effects, sentence) }
	r := m.Record
	name := account.MergedName(m.From.Profile, m.Into.Profile)
	item("Both ways in will reach one record, under the name " + name + ".")
	item(game.Plural(m.Results, "result", "results") + " will move with the replays, and the boards will be rebuilt.")
	games := game.Plural(r.FreeGames, "free game", "free games")
	hints := game.Plural(r.Hints, "hint", "hints")
	item(fmt.Sprintf("It will have %s, %s and a Daily bar at %d of %d.",
		games, hints, r.Daily.Progress, game.FullProgress))
	item(fmt.Sprintf("Its Vegas balance will be %s at draw 1 and %s at draw 3.",
		game.Dollars(r.Balance1), game.Dollars(r.Balance3)))
	for _, day := range m.RepeatedDays {
		item("Both won the Daily of " + string(day) + ". " +
			"The first win stands, and the second loses its place and prize.")
	}
	if m.OffBoards > 0 {
		item(game.Plural(m.OffBoards, "game", "games") + " beyond a day's share will leave the boards.")
	}
	if len(m.Saved) == 0 {
		item("Neither has a saved game.")
	}
	for _, g := range m.Saved {
		owner, fate := m.Into, "will be ended as it stands"
		if g.Owner == m.From.ID {
			owner = m.From
		}
		if g.GoesOn {
			fate = "will be kept"
		}
		item(fmt.Sprintf("The saved %s game of %s (#%d) %s.", g.Mode.Name, owner.Name, owner.ID, fate))
	}
	if r.Banned {
		item("It will be banned, as one of the two is.")
	}
	if m.From.IsSysop != m.Into.IsSysop {
		item("It will not have the sysop's menu, since only one of the two has.")
	}
	return effects
}

func (p *PlayerFile) checkMerge(into *PlayerFile) error {
	if p.ID == into.ID {
		return fmt.Errorf("%v cannot be merged into itself: name two players", p)
	}
	return nil
}

func (p *PlayerFile) mergeFault(into *PlayerFile, err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("%v or %v has just been deleted", p, into)
	}
	return err
}

// PlanMerge changes nothing.
func (p *PlayerFile) PlanMerge(into *PlayerFile) (MergePlan, error) {
	if err := p.checkMerge(into); err != nil {
		return MergePlan{}, err
	}
	merger, err := p.admin.Games.PlanMerge(p.ID, into.ID)
	return MergePlan{From: p, Into: into, Merger: merger}, p.mergeFault(into, err)
}

// Merge gives another player all that this one has, and ends this one's calls.
func (p *PlayerFile) Merge(into *PlayerFile) error {
	if err := p.checkMerge(into); err != nil {
		return err
	}
	if err := p.admin.Games.Merge(p.ID, into.ID); err != nil {
		return p.mergeFault(into, err)
	}
	if name := account.MergedName(p.Profile, into.Profile); name != into.Name {
		if err := p.admin.Store.Players.SetName(into.ID, name, store.NameAnswered); err != nil {
			return fmt.Errorf("the merge is saved, but not the name: %w", err)
		}
		into.Name = name
	}
	p.admin.Log.Info("sysop changed a player", "player", p.String(), "change", "merged into "+into.String())
	err := p.admin.endCalls(p.ID, "The sysop has joined your two records into one. Please call again.")
	if p.Banned && err == nil {
		err = p.admin.endCalls(into.ID, accountClosed)
	}
	return cmp.Or(err, p.admin.republish())
}
