package event

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errNoSuchRival engine.Refusal = "Nobody else of that name takes challenges."
	errNoChallenge engine.Refusal = "That player takes no challenges."
)

// Rivals returns the other players who take challenges, the latest to call first.
func (s *Service) Rivals(p *play.Player) ([]store.Profile, error) {
	players, err := s.store.Players.All()
	if err != nil {
		return nil, err
	}
	options, err := s.store.Players.Options()
	if err != nil {
		return nil, err
	}
	rivals := slices.DeleteFunc(players, func(other store.Profile) bool {
		return other.ID == p.ID || other.Banned || refusesChallenges(options[other.ID])
	})
	slices.SortStableFunc(rivals, func(a, b store.Profile) int { return b.Seen.Compare(a.Seen) })
	return rivals, nil
}

func refusesChallenges(storedOptions string) bool {
	var options play.Options
	return json.Unmarshal([]byte(storedOptions), &options) == nil && options.NoChallenges
}

// FindRival takes a name in any case, or a number after #.
func (s *Service) FindRival(p *play.Player, name string) (game.PlayerID, error) {
	rivals, err := s.Rivals(p)
	if err != nil {
		return 0, err
	}
	var found game.PlayerID
	var numbers []string
	for _, r := range rivals {
		number := fmt.Sprint("#", r.ID)
		if number == name || account.SameName(r.Name, name) {
			found = r.ID
			numbers = append(numbers, number)
		}
	}
	switch len(numbers) {
	case 0:
		return 0, errNoSuchRival
	case 1:
		return found, nil
	}
	choice := strings.Join(numbers, " or ")
	return 0, engine.Refusal("Several have that name. Type " + choice + "; the first called last.")
}

// Challenge returns a race against another player: a new one, unless the two have a
// challenge open already, whichever of them made it.
func (s *Service) Challenge(ctx context.Context, p *play.Player, player game.PlayerID) (id int64, err error) {
	me, err := s.racer(p)
	if err != nil {
		return 0, err
	}
	rival, err := s.RecordOf(p, player)
	if err != nil {
		return 0, err
	}
	r := race.New(race.Challenge, me, race.Side{Racer: rival.Racer}, s.clock.Now())
	if id, err := s.openInstead(r); id != 0 || err != nil {
		return id, err
	}
	if !rival.TakesChallenges {
		return 0, errNoChallenge
	}
	if r.Number, err = newRaceDeal(ctx, p); err != nil {
		return 0, err
	}
	return s.add(p, r)
}

// IsOn reports whether a player would hear of a challenge at once. After a fault they are taken not to.
func (s *Service) IsOn(player game.PlayerID) bool {
	on, _ := s.store.Notices.WouldReach(player)
	return on
}

// Decline turns down a challenge that the player has not begun.
func (s *Service) Decline(p *play.Player, id int64) error {
	return explainGone(p, s.store.Races.Change(id, p.ID, (*race.Race).Decline), errRaceGone)
}

// Withdraw takes back a challenge of the player's that has not been accepted.
func (s *Service) Withdraw(p *play.Player, id int64) error {
	return explainGone(p, s.store.Races.Change(id, p.ID, (*race.Race).Withdraw), errRaceGone)
}
