package event

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// Limits on challenges.
const (
	answerTime     = 3 * 24 * time.Hour
	mostChallenges = 3 // open, by one player
)

const (
	errNoSuchRival engine.Refusal = "Nobody else of that name takes challenges."
	errChallenged  engine.Refusal = "You two have a challenge open already."
)

// invitationWords follow the challenger's name.
const invitationWords = " challenges you to a race: R at the menu."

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

// findRival takes a name in any case, or a number after #.
func (s *Service) findRival(p *play.Player, name string) (game.PlayerID, error) {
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

// Challenge makes a race against a named player, and reports whether they are on and
// have been asked at once.
func (s *Service) Challenge(ctx context.Context, p *play.Player, name string) (r Race, asked bool, err error) {
	me, err := s.racer(p)
	if err != nil {
		return Race{}, false, err
	}
	rival, err := s.findRival(p, name)
	if err != nil {
		return Race{}, false, err
	}
	if err := s.mayChallenge(me.ID, rival); err != nil {
		return Race{}, false, err
	}
	number, err := newRaceDeal(ctx, p)
	if err != nil {
		return Race{}, false, err
	}
	race := store.Race{
		Deal:      Deal{Number: number},
		Player:    me,
		Rival:     store.Racer{ID: rival},
		Challenge: true,
		Made:      s.clock.Now(),
	}
	id, err := s.store.Races.Add(race, invitation(race))
	if err != nil {
		return Race{}, false, explainGone(p, err)
	}
	asked = s.tellIfOn(rival, me.Name+invitationWords)
	r, err = s.loadRace(p, id)
	return r, asked, err
}

func invitation(r store.Race) game.News {
	return game.News{
		Time:  r.Made,
		Kind:  "challenge",
		Topic: rivalsTopic(r),
		Text:  game.Mention(r.Player.ID) + invitationWords,
		For:   r.Rival.ID,
	}
}

// tellIfOn passes over a fault: the challenge stands even if its rival cannot be told at once.
func (s *Service) tellIfOn(player game.PlayerID, text string) (told bool) {
	calls, _ := s.store.Presence.Calls()
	if !slices.ContainsFunc(calls, func(c store.Call) bool { return c.Player == player }) {
		return false
	}
	_, err := s.store.Notices.Post(store.Notice{Kind: store.NoticeLine, Player: player, Text: text})
	return err == nil
}

func (s *Service) mayChallenge(player, rival game.PlayerID) error {
	open, err := s.store.Races.Open(player)
	if err != nil {
		return err
	}
	made := 0
	for _, r := range open {
		switch {
		case !r.Challenge:
		case r.Rival.ID == rival || r.Player.ID == rival:
			return errChallenged
		case r.Player.ID == player:
			made++
		}
	}
	if made >= mostChallenges {
		return engine.Refusal(fmt.Sprintf("You have %d challenges open, which is the most.", mostChallenges))
	}
	return nil
}

// Decline turns down a challenge that the player has not begun.
func (s *Service) Decline(p *play.Player, id int64) error {
	return s.store.Races.Settle(id, store.Span{}, func(race *store.RaceWithEntries, _ int) []game.News {
		if race.Rival.ID != p.ID || race.RivalEntry.ID != 0 {
			return nil
		}
		race.State = store.RaceLapsed
		return []game.News{
			s.tellMaker(race.Race, game.Mention(race.Rival.ID)+" declined your challenge."),
			s.tellRival(race.Race, "You declined a challenge from "+game.Mention(race.Player.ID)+"."),
		}
	})
}
