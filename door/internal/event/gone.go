package event

import (
	"cmp"
	"errors"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const errRaceGone engine.Refusal = "That race is gone: the sysop has changed your rival's account."

// explainGone words what is no longer found because the sysop has deleted or merged
// one of a race's players. Other errors are left as they are.
func explainGone(p *play.Player, err error) error {
	if !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return cmp.Or(p.Refresh(), error(errRaceGone))
}
