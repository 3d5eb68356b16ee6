package news

import "soldoor/door/internal/game"

// A Caller is what players may know of someone who is on.
type Caller struct {
	Player      game.PlayerID // zero for a guest
	Name, Doing string
}

// Callers returns those who have signed in, on every node, the earliest first.
func (s *Service) Callers() ([]Caller, error) {
	calls, err := s.store.Presence.Calls()
	var callers []Caller
	for _, c := range calls {
		if c.Name != "" {
			callers = append(callers, Caller{Player: c.Player, Name: c.Name, Doing: c.Doing})
		}
	}
	return callers, err
}
