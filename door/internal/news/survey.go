package news

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const (
	// placesWatched is how far down a board a player hears of being passed.
	placesWatched = 50
	// mostLevel is how many who share a first place are named.
	mostLevel = 4
)

// A row is a player's line on a board.
type row struct {
	Player game.PlayerID
	Place  int
	Figure string
}

// A ranking is the top of a board for a day, a month or all time.
type ranking struct {
	Period string
	Rows   []row
}

// A sighting is one board, as a survey found it.
type sighting struct {
	Today, Month, AllTime ranking
	Champion              ranking // of the latest month that has one
}

// catchUp turns what has changed on the boards into news. Whoever reads the news
// calls it, so nothing has to run at midnight, and a node that is killed after a
// result leaves the telling to the next. A survey and its news are saved together,
// and only over the survey that they follow, so of several nodes one tells.
func (s *Service) catchUp() error {
	if due, err := s.store.Snapshots.IsDue(s.games.Today().Month()); err != nil || !due {
		return err
	}
	if !s.surveying.TryLock() {
		// The survey under way will do, so that a crowd of callers costs one.
		s.surveying.RLock()
		defer s.surveying.RUnlock()
		return nil
	}
	defer s.surveying.Unlock()
	err := s.survey()
	if errors.Is(err, store.ErrStale) {
		// The other node may have looked before the latest result, or the sysop has acted.
		err = s.survey()
	}
	if errors.Is(err, store.ErrStale) {
		return nil
	}
	return err
}

func (s *Service) survey() error {
	last, latest, err := s.store.Snapshots.Last()
	if err != nil {
		return err
	}
	now := s.games.Now()
	today, before, after := game.DayOf(now), map[string]sighting{}, map[string]sighting{}
	_ = json.Unmarshal([]byte(last.Boards), &before) // with none to compare, this survey is the first
	boards := s.games.Boards()
	for _, board := range boards {
		if after[board.ID()], err = s.sight(board, today); err != nil {
			return err
		}
	}
	if len(before) == 0 {
		last.Result = latest // nobody can have been passed, so a long history need not be read
	}
	// These come after the boards, so that every change seen there has its mover.
	movers, err := s.store.Snapshots.ScorersAfter(last.Result)
	if err != nil {
		return err
	}
	var news []game.News
	for _, board := range boards {
		c := change{board, before[board.ID()], after[board.ID()], movers, now}
		news = append(news, c.news()...)
		if c.championIsStale() {
			c.after.Champion = c.before.Champion // to be told yet, if the clock is ahead
		}
		// A game that is switched off keeps its sighting, or its champion would be told again.
		before[board.ID()] = c.after
	}
	calendar, err := s.games.Calendar()
	if err != nil {
		return err
	}
	// News is deleted only when no step of the clock could bring it back.
	earliest, _ := calendar.Bounds(now)
	deleted := earliest.Plus(-DaysKept - game.LongestStep).Start(time.UTC)
	sightings, _ := json.Marshal(before) // numbers and strings cannot fail
	return s.store.Snapshots.Save(store.Snapshot{Version: last.Version, Result: latest, Month: today.Month(), Boards: string(sightings)}, news, deleted)
}

func (s *Service) sight(board game.Board, today game.Day) (seen sighting, err error) {
	if board.Mode.Daily {
		finishes, err := s.store.Dailies.Finishes(today)
		if err != nil {
			return seen, err
		}
		seen.Today.Period = string(today)
		for _, r := range game.DayRanking("", finishes).Top(placesWatched).Rows {
			seen.Today.Rows = append(seen.Today.Rows, row{Player: r.Player, Place: r.Place})
		}
	}
	month, monthErr := s.store.Boards.Top(board, today.Month(), placesWatched)
	allTime, allTimeErr := s.store.Boards.Top(board, game.AllTime, mostLevel)
	champions, err := s.store.Boards.Champions(board, today.Month(), mostLevel)
	if earlier := slices.IndexFunc(champions, func(c game.Standing) bool { return c.Period != champions[0].Period }); earlier > 0 {
		champions = champions[:earlier]
	}
	seen.Month, seen.AllTime, seen.Champion = rankingOf(board, month), rankingOf(board, allTime), rankingOf(board, champions)
	return seen, cmp.Or(monthErr, allTimeErr, err)
}

func rankingOf(board game.Board, standings []game.Standing) (r ranking) {
	for _, st := range standings {
		r.Period, r.Rows = string(st.Period), append(r.Rows, row{st.Player, st.Place, board.Row(st).Figures[game.Points].Phrase()})
	}
	return r
}
