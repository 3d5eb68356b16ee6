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
func (s *Service) findRival(p *play.Player, name string) (store.Profile, error) {
	rivals, err := s.Rivals(p)
	rivals = slices.DeleteFunc(rivals, func(r store.Profile) bool {
		return !account.SameName(r.Name, name) && fmt.Sprint("#", r.ID) != name
	})
	switch {
	case err != nil:
		return store.Profile{}, err
	case len(rivals) == 0:
		return store.Profile{}, engine.Refusal("Nobody else of that name takes challenges.")
	case len(rivals) == 1:
		return rivals[0], nil
	}
	var numbers []string
	for _, r := range rivals {
		numbers = append(numbers, fmt.Sprint("#", r.ID))
	}
	return store.Profile{}, engine.Refusal("Several have that name. Type " + strings.Join(numbers, " or ") + "; the first called last.")
}

// Challenge makes a race against a named player, and reports whether they are on and
// have been asked at once.
func (s *Service) Challenge(ctx context.Context, p *play.Player, name string) (r Race, asked bool, err error) {
	me, err := s.racer(p)
	if err != nil {
		return r, false, err
	}
	rival, err := s.findRival(p, name)
	if err != nil {
		return r, false, err
	}
	if err := s.mayChallenge(me.ID, rival.ID); err != nil {
		return r, false, err
	}
	race := store.Race{Player: me, Rival: store.Racer{ID: rival.ID}, Challenge: true, Made: s.games.Now()}
	if race.Deal.Number, err = p.WinnableNumber(ctx, newReplay(0).Rules()); err != nil {
		return r, false, err
	}
	id, err := s.store.Races.Add(race, invitation(race))
	if err != nil {
		return r, false, explainGone(p, err)
	}
	// The challenge stands even if they cannot be told at once.
	if calls, _ := s.store.Presence.Calls(); slices.ContainsFunc(calls, func(c store.Call) bool { return c.Player == rival.ID }) {
		_, failure := s.store.Notices.Post(store.Notice{Kind: store.NoticeLine, Player: rival.ID, Text: me.Name + invitationWords})
		asked = failure == nil
	}
	r, err = s.Race(p, id)
	return r, asked, err
}

const invitationWords = " challenges you to a race: R at the menu."

func invitation(r store.Race) game.News {
	text := game.Mention(r.Player.ID) + invitationWords
	return game.News{Time: r.Made, Kind: "challenge", Topic: challengeTopic(r), Text: text, For: r.Rival.ID}
}

func challengersTopic(r store.Race) string { return challengeTopic(r) + " end" }

// challengersNews tells whoever made a challenge what has come of it.
func (s *Service) challengersNews(r store.Race, text string) game.News {
	n := s.raceNews(r.Player, text)
	n.Topic = challengersTopic(r)
	return n
}

// challengeTopic lets news of a challenge's end take the place of the invitation.
func challengeTopic(r store.Race) string {
	return fmt.Sprint("challenge ", r.Player.ID, " ", r.Rival.ID, " ", r.Made.UnixMilli())
}

// challengeNews tells whoever was challenged what has come of it.
func (s *Service) challengeNews(r store.Race, text string) game.News {
	n := s.raceNews(r.Rival, text)
	n.Topic = challengeTopic(r)
	return n
}

func (s *Service) mayChallenge(player, rival game.PlayerID) error {
	open, err := s.store.Races.Open(player)
	made := 0
	for _, r := range open {
		if r.Challenge && (r.Rival.ID == rival || r.Player.ID == rival) {
			return engine.Refusal("You two have a challenge open already.")
		} else if r.Challenge && r.Player.ID == player {
			made++
		}
	}
	if made >= mostChallenges {
		return engine.Refusal(fmt.Sprintf("You have %d challenges open, which is the most.", mostChallenges))
	}
	return err
}

// Decline turns down a challenge that the player has not begun.
func (s *Service) Decline(p *play.Player, id int64) error {
	return s.store.Races.Settle(id, store.Span{}, func(h *store.RaceWithEntries, _ int) []game.News {
		if h.Rival.ID != p.ID || h.RivalEntry.ID != 0 {
			return nil
		}
		h.State = store.RaceLapsed
		return []game.News{
			s.raceNews(h.Player, game.Mention(h.Rival.ID)+" declined your challenge."),
			s.challengeNews(h.Race, "You declined a challenge from "+game.Mention(h.Player.ID)+"."),
		}
	})
}
