package event

import (
	"cmp"
	"math"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

const (
	// ProvisionalRaces is how many a rating needs before it is trusted.
	ProvisionalRaces = 10
	// RatedPerWeek is the most rated races for one pair in seven days.
	RatedPerWeek = 3
	eloFactor    = 32
)

// rate moves the ratings of a decided race's players, by Elo's rule.
func rate(r *store.Race) {
	scored := 0.5
	switch r.State {
	case RaceWon:
		scored = 1
	case RaceLost:
		scored = 0
	}
	expected := 1 / (1 + math.Pow(10, float64(r.Rival.Rating-r.Player.Rating)/400))
	r.Rated = true
	r.Gain = int(math.Round(eloFactor * (scored - expected)))
	r.Player.Rating += r.Gain
	r.Rival.Rating -= r.Gain
	r.Player.Races++
	r.Rival.Races++
}

// RatingOf returns a racer's, which is provisional at first.
func RatingOf(r store.Racer) game.Figure {
	if r.Races < ProvisionalRaces {
		return game.UnitProvisional.Of(r.Rating)
	}
	return game.UnitCount.Of(r.Rating)
}

// Ratings ranks the racers, those who are still provisional last.
func (s *Service) Ratings() (game.Ranking, error) {
	behind := s.EndOverdue()
	racers, err := s.store.Races.Ratings()
	var trusted, provisional []game.Row
	for _, r := range racers {
		row := game.Row{
			Player:  r.ID,
			Name:    r.Name,
			Figures: game.Figures{game.Points: RatingOf(r), game.Games: game.UnitRaces.Of(r.Races)},
		}
		if r.Races < ProvisionalRaces {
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

// Record returns a player's rating, and their latest decided races.
func (s *Service) Record(p *play.Player, limit int) (me store.Racer, races []Race, err error) {
	behind := s.EndOverdue()
	me, err = s.store.Races.Racer(p.ID)
	if err != nil {
		return me, nil, explainGone(p, err)
	}
	recent, err := s.store.Races.Recent(p.ID, limit)
	for _, r := range recent {
		races = append(races, seenBy(p.ID, store.RaceWithEntries{Race: r}))
	}
	return me, races, cmp.Or(err, behind)
}
