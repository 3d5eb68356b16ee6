package hub

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// SetHidden takes one player of a BBS off the tables, or puts them back. It returns both
// names as the league spells them.
func (h *Hub) SetHidden(player game.LeaguePlayer, hidden bool) (game.LeaguePlayer, error) {
	bbs, err := h.find(player.BBS)
	if err != nil {
		return player, err
	}
	player.BBS = bbs.Name
	if player.Name, err = h.spell(bbs, player.Name); err != nil {
		return player, err
	}
	if hidden {
		err = h.store.Hub.Hide(bbs.ID, player.Name)
	} else {
		err = h.store.Hub.Unhide(bbs.ID, player.Name)
	}
	switch {
	case errors.Is(err, store.ErrTaken):
		err = fmt.Errorf("%s of %s is hidden already", player.Name, player.BBS)
	case errors.Is(err, store.ErrNotFound):
		err = fmt.Errorf(`%s of %s is not hidden: "soldoor league status" lists those who are`, player.Name, player.BBS)
	}
	return player, err
}

// spell finds a name, in any case, among a BBS's players and those of them who have been hidden.
func (h *Hub) spell(bbs store.HubBBS, typed string) (string, error) {
	names, namesErr := h.store.Hub.PlayerNames(bbs.ID)
	hidden, hiddenErr := h.store.Hub.Hidden()
	if err := errors.Join(namesErr, hiddenErr); err != nil {
		return "", err
	}
	for _, p := range hidden {
		if p.BBS == bbs.Name {
			names = append(names, p.Name)
		}
	}
	if slices.Contains(names, typed) {
		return typed, nil
	}
	if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) }); i >= 0 {
		return names[i], nil
	}
	return "", fmt.Errorf("the league has no player %q from %s: give the name as its tables show it", typed, bbs.Name)
}
