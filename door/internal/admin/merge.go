package admin

import (
	"cmp"
	"errors"
	"fmt"

	"soldoor/door/internal/account"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// A MergePlan is what a merge would do.
type MergePlan struct {
	From, Into *PlayerFile
	play.Merger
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
