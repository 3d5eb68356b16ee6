package event

import (
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// standings ranks a tournament's entrants, who are those that have finished a deal.
func standings(t store.Tournament, entries []store.Entry) game.Ranking {
	var attempts []game.Played[game.PlayerID]
	names := map[game.PlayerID]string{}
	for _, e := range entries {
		if e.Result == 0 {
			continue
		}
		attempt := game.Played[game.PlayerID]{Player: e.Player, Deal: uint64(e.Deal), Showing: e.Showing}
		attempts = append(attempts, attempt)
		names[e.Player] = e.Name
	}
	if t.Older {
		return game.OlderTournamentRanking(t.Name, attempts, names)
	}
	return game.TournamentRanking(t.Name, attempts, names)
}

// Winners lists those of the closed tournaments, by their last day. A long tie has one row.
func Winners(tournaments []Tournament) game.Ranking {
	winners := game.Ranking{
		Title:   "Tournament winners",
		Columns: []game.Column{{Heading: "Points", Measure: game.Points}},
	}
	for _, t := range tournaments {
		if t.State != store.TournamentClosed {
			continue
		}
		rows := t.Standings.Winners()
		if len(rows) > game.MostNamed {
			rows = []game.Row{{Name: game.Several(game.Names(rows), len(rows)), Figures: rows[0].Figures}}
		}
		for _, row := range rows {
			row.Label = string(t.Last)
			winners.Rows = append(winners.Rows, row)
		}
	}
	return winners
}

// GamesAt counts the finished attempts at a deal.
func (t Tournament) GamesAt(deal Deal) int { return len(t.finishedAt(deal)) }

func (t Tournament) finishedAt(deal Deal) []store.Entry {
	return slices.DeleteFunc(slices.Clone(t.Entries), func(e store.Entry) bool {
		return e.Deal != deal.ID || e.Result == 0
	})
}

// EntriesAt returns the finished attempts at a deal, the best first. Their figures are
// as secret as their games, since they tell how far the deal goes.
func (s *Service) EntriesAt(p *play.Player, t Tournament, deal Deal) ([]store.Entry, error) {
	if err := t.secret(p.ID, deal).Admit(s.clock.Now()); err != nil {
		return nil, err
	}
	entries := t.finishedAt(deal)
	slices.SortStableFunc(entries, func(a, b store.Entry) int { return b.Compare(a.Showing) })
	return entries, nil
}

func (t Tournament) secret(player game.PlayerID, deal Deal) play.Secret {
	secret := play.Secret{
		Ended:   !t.IsOpen(),
		Played:  func() (bool, error) { return isFinished(t.Entry(player, deal)), nil },
		Refusal: "The games of a deal open when you have played it.",
	}
	if t.League {
		secret.League = t.Contest()
	}
	return secret
}
