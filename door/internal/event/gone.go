package event

import (
	"cmp"
	"errors"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errRaceGone   engine.Refusal = "That race is gone: the sysop has joined its players' records."
	errPlayerGone engine.Refusal = "That player is no longer here."
)

// explainGone words what is no longer found because the sysop has closed or merged an
// account, which may be the player's own. Other errors are left as they are.
func explainGone(p *play.Player, err error, words engine.Refusal) error {
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return cmp.Or(p.Refresh(), error(words))
}
