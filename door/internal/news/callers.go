package news

import (
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A Caller is what players may know of someone who is on.
type Caller struct {
	Player      game.PlayerID // zero for a guest
	Name, Doing string
}

// Callers returns those who have signed in, on every node, the earliest first.
func (s *Service) Callers() (callers []Caller, err error) {
	calls, err := s.store.Presence.Calls()
	for _, c := range slices.DeleteFunc(calls, func(c store.Call) bool { return c.Name == "" }) {
		callers = append(callers, Caller{c.Player, c.Name, c.Doing})
	}
	return callers, err
}
