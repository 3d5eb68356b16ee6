package news

import "soldoor/door/internal/game"

// remarksShown is how many the wall has room for.
const remarksShown = 20

// A Recap is what the news adds to a player's recap of a Daily.
type Recap struct {
	Run     int         // days won in a row, up to that day
	DaysWon []game.Day  // in its month
	Remarks []game.News // the latest first
}

// Recap reads a day's.
func (s *Service) Recap(player game.PlayerID, day game.Day) (r Recap, err error) {
	if r.Run, err = s.store.Dailies.RunOfDays(player, day); err != nil {
		return r, err
	}
	if r.DaysWon, err = s.store.Dailies.DaysWon(player, day.Month()); err != nil {
		return r, err
	}
	if !s.settings.Config().Daily.Remarks {
		return r, nil
	}
	r.Remarks, err = s.store.News.Remarks(day, s.expiry(), remarksShown)
	return r, err
}
