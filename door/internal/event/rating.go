package event

import (
	"cmp"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

// Ratings ranks the racers, those who are still provisional last.
func (s *Service) Ratings() (game.Ranking, error) {
	behind := s.EndOverdue()
	racers, err := s.store.Races.Ratings()
	var trusted, provisional []game.Row
	for _, r := range racers {
		row := game.Row{
			Player:  r.ID,
			Name:    r.Name,
			Figures: game.Figures{game.Points: r.RatingFigure(), game.Games: game.UnitRaces.Of(r.Races)},
		}
		if r.Races < race.ProvisionalRaces {
			provisional = append(provisional, row)
		} else {
			trusted = append(trusted, row)
		}
	}
	ratings := game.Ranking{
		Title:    "Race ratings",
		Columns:  []game.Column{{Heading: "Rating", Measure: game.Points}, {Heading: "Races", Measure: game.Games}},
		RankedBy: []game.Measure{game.Points},
	}
	return ratings.Placed(append(trusted, provisional...)), cmp.Or(err, behind)
}

// A Record is how a racer has done, and how the player who asks has done against them.
type Record struct {
	race.Racer
	Mine            store.Tally
	TakesChallenges bool
}

// RecordOf returns a player's, as another sees it or they do themselves.
func (s *Service) RecordOf(p *play.Player, player game.PlayerID) (r Record, err error) {
	if r.Racer, err = s.store.Races.Racer(player); err != nil {
		return r, explainGone(p, err, errPlayerGone)
	}
	if r.Mine, err = s.store.Races.Between(p.ID, player); err != nil || player == p.ID {
		return r, err
	}
	stored, err := s.store.Records.Load(player)
	r.TakesChallenges = !refusesChallenges(stored.Options)
	return r, explainGone(p, err, errPlayerGone)
}
