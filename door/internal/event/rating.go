package event

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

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

func (s *Service) settleRaces() error {
	now := s.games.Now()
	races, err := s.store.Races.ToSettle(now.Add(-answerTime), now.Add(answerTime))
	pastWeek := store.Span{From: now.AddDate(0, 0, -7), To: now}
	for _, id := range races {
		err = errors.Join(err, s.store.Races.Settle(id, pastWeek, s.decide))
		s.changed()
	}
	return err
}

func (s *Service) decide(h *store.RaceWithEntries, ratedThisWeek int) []game.News {
	r := seenBy(h.Player.ID, *h)
	unplayed := r.Mine.ID == 0 || r.Their.ID == 0
	// One that seems to be made in the future would otherwise stay open until then.
	h.TimedOut = unplayed && s.games.Now().Sub(h.Made).Abs() > answerTime
	switch {
	case r.Mine.UnderWay || r.Their.UnderWay, unplayed && !h.TimedOut:
		h.TimedOut = false
		return nil
	case h.Challenge && r.Their.ID == 0:
		h.State = store.RaceLapsed
		return []game.News{
			s.challengersNews(h.Race, game.Mention(h.Rival.ID)+" did not answer your challenge."),
			s.challengeNews(h.Race, "A challenge from "+game.Mention(h.Player.ID)+" has lapsed."),
		}
	case !h.Challenge && r.Mine.ID == 0:
		h.State = store.RaceLapsed
		return nil
	}
	// A recording is raced as it stands, even if its player walked out of their own race.
	r.Mine.WalkedOut = r.Mine.WalkedOut || r.Mine.Result == 0
	r.Their.WalkedOut = h.Challenge && (r.Their.WalkedOut || r.Their.Result == 0)
	verdict := compareShowings(r.Mine.Showing, r.Their.Showing)
	h.State = []store.RaceState{store.RaceLost, store.RaceTied, store.RaceWon}[verdict+1]
	if h.Rival.ID == 0 {
		return nil
	}
	if h.Rated = !h.Challenge && ratedThisWeek < RatedPerWeek; h.Rated {
		expected := 1 / (1 + math.Pow(10, float64(h.Rival.Rating-h.Player.Rating)/400))
		h.Gain = int(math.Round(eloFactor * (float64(verdict+1)/2 - expected)))
		h.Player.Rating, h.Player.Races = h.Player.Rating+h.Gain, h.Player.Races+1
		h.Rival.Rating, h.Rival.Races = h.Rival.Rating-h.Gain, h.Rival.Races+1
	}
	words := []string{"You lost a race to %s, %s.", "You tied a race with %s, %s.", "You won a race against %s, %s."}
	news := []game.News{s.raceNews(h.Rival, fmt.Sprintf(words[1-verdict], game.Mention(h.Player.ID), CardsInWords(r.Their.CardsUp, r.Mine.CardsUp)))}
	if h.Challenge {
		news[0].Topic = challengeTopic(h.Race)
		news = append(news, s.challengersNews(h.Race, fmt.Sprintf(words[1+verdict], game.Mention(h.Rival.ID), CardsInWords(r.Mine.CardsUp, r.Their.CardsUp))))
	}
	return news
}

// compareShowings is 1 if a wins a race and -1 if b does: walking out loses, and
// then more cards up wins, and then less time.
func compareShowings(a, b game.Showing) int {
	switch {
	case a.WalkedOut && !b.WalkedOut:
		return -1
	case b.WalkedOut && !a.WalkedOut:
		return 1
	}
	return cmp.Or(cmp.Compare(a.CardsUp, b.CardsUp), cmp.Compare(b.Took.Truncate(time.Second/10), a.Took.Truncate(time.Second/10)))
}

func (s *Service) raceNews(to store.Racer, text string) game.News {
	return game.News{Time: s.games.Now(), Kind: "race", Text: text, For: to.ID}
}

// CardsInWords returns the score of a race.
func CardsInWords(mine, theirs int) string {
	return fmt.Sprint(game.Plural(mine, "card", "cards"), " to ", theirs)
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
	return game.Ranking{
		Title:    "Race ratings",
		Columns:  []game.Column{{Heading: "Rating", Measure: game.Points}, {Heading: "Races", Measure: game.Games}},
		RankedBy: []game.Measure{game.Points},
	}.Placed(append(trusted, provisional...)), err
}

// Record returns a player's rating, and their latest decided races.
func (s *Service) Record(p *play.Player, limit int) (me store.Racer, races []Race, err error) {
	if me, err = s.store.Races.Racer(p.ID); err != nil {
		return me, nil, explainGone(p, err)
	}
	recent, err := s.store.Races.Recent(p.ID, limit)
	for _, r := range recent {
		races = append(races, seenBy(p.ID, store.RaceWithEntries{Race: r}))
	}
	return me, races, err
}
