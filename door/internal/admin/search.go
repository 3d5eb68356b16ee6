package admin

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// PlayerNumbered returns a player as they are now.
func (a *Admin) PlayerNumbered(id game.PlayerID) (*PlayerFile, error) {
	who, err := a.Store.Players.ByID(id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, fmt.Errorf("player #%d has been deleted, or merged into another", id)
	} else if err != nil {
		return nil, err
	}
	files, err := a.filesOf(who)
	if err != nil {
		return nil, err
	}
	return files[0], nil
}

// Search returns the players with a number, a part of a name or the start of an address, the latest caller first.
func (a *Admin) Search(text string) (players []*PlayerFile, err error) {
	text = account.Fold(strings.TrimSpace(text))
	var atAddress []game.PlayerID
	if strings.ContainsAny(text, ".:") {
		if atAddress, err = a.Store.Players.LastAt(text); err != nil {
			return nil, err
		}
	}
	players, err = a.players()
	players = slices.DeleteFunc(players, func(p *PlayerFile) bool {
		return !p.matches(text) && !slices.Contains(atAddress, p.ID)
	})
	slices.Reverse(players)
	slices.SortStableFunc(players, func(a, b *PlayerFile) int { return b.Seen.Compare(a.Seen) })
	return players, err
}

func (p *PlayerFile) matches(folded string) bool {
	return strings.TrimPrefix(folded, "#") == strconv.FormatInt(int64(p.ID), 10) ||
		nameHas(account.Fold(p.Name), folded) ||
		nameHas(account.PrivateName(p.Profile), folded)
}

// nameHas also tries the name as an ASCII terminal shows it, since the sysop may have no key for an accent.
func nameHas(name, part string) bool {
	var plain []byte
	for _, r := range name {
		plain = ansi.ASCII.Append(plain, r)
	}
	return strings.Contains(name, part) || strings.Contains(string(plain), part)
}
