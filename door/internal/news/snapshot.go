package news

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const (
	// placesWatched is how far down a board a player hears of being passed.
	placesWatched = 50
	// unplaced is behind every place.
	unplaced = math.MaxInt
)

// A snapshot is the top of one board at one moment. It is stored as JSON, so these
// three types keep the names of their fields.
type snapshot struct {
	Today, Month, AllTime top
	Champion              top // of the latest month that has one
}

// A top is the first places for a day, a month or all time.
type top struct {
	Period string
	Rows   []placing
	// Level is how many share a champion's place, who may be more than Rows has.
	Level int `json:",omitzero"`
}

// A placing is one player's.
type placing struct {
	Player game.PlayerID
	Place  int
	Figure string
	// PassedBy has those who have passed the player and are still ahead, the latest first.
	PassedBy []game.PlayerID `json:",omitempty"`
}

func (t top) placingOf(player game.PlayerID) placing {
	for _, row := range t.Rows {
		if row.Player == player {
			return row
		}
	}
	return placing{Player: player, Place: unplaced}
}

func (t top) leaders() []placing {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(row placing) bool { return row.Place > 1 })
}

// tellChanges turns what has changed on the boards into news. Whoever reads the news
// calls it, so a node that is killed after a result leaves the telling to the next. A
// snapshot and its news are saved together, and only over the snapshot that they
// follow, so of several nodes one tells.
func (s *Service) tellChanges() error {
	due, err := s.store.Snapshots.IsDue(s.clock.Today().Month())
	if err != nil || !due {
		return err
	}
	// A comparison that is under way will do, so that a crowd of callers costs one.
	_, err, _ = s.comparing.Do("", func() (any, error) { return nil, s.compareOrLookAgain() })
	return err
}

// compareOrLookAgain allows for a node that got in first, and looked before the latest result.
func (s *Service) compareOrLookAgain() error {
	for range 2 {
		if err := s.compareBoards(); !errors.Is(err, store.ErrStale) {
			return err
		}
	}
	return nil
}

func (s *Service) compareBoards() error {
	last, latestResult, err := s.store.Snapshots.Last()
	if err != nil {
		return err
	}
	// A game that is switched off keeps its snapshot, or its champion would be told again.
	snapshots := map[string]snapshot{}
	_ = json.Unmarshal([]byte(last.Boards), &snapshots) // with none to compare, these are the first
	if len(snapshots) == 0 {
		last.Result = latestResult // nobody can have been passed, so a long history need not be read
	}
	now := s.clock.Now()
	changes, err := s.changesSince(snapshots, last.Result, now)
	if err != nil {
		return err
	}
	var news []game.News
	for _, c := range changes {
		news = append(news, c.news()...)
		snapshots[c.board.ID()] = c.told()
	}
	deleteBefore, err := s.beyondRecall(now)
	if err != nil {
		return err
	}
	boards, _ := json.Marshal(snapshots) // numbers and strings cannot fail
	next := store.Snapshot{
		Version: last.Version,
		Result:  latestResult,
		Month:   game.DayOf(now).Month(),
		Boards:  string(boards),
	}
	return s.store.Snapshots.Save(next, news, deleteBefore)
}

// ForgetPlaces leaves only the champions in stored snapshots, so that nobody is said to have
// lost a place that a reset has taken away.
func ForgetPlaces(boards string) string {
	snapshots := map[string]snapshot{}
	_ = json.Unmarshal([]byte(boards), &snapshots) // there may be none yet
	for board, before := range snapshots {
		snapshots[board] = snapshot{Champion: before.Champion}
	}
	kept, _ := json.Marshal(snapshots) // numbers and strings cannot fail
	return string(kept)
}

// beyondRecall returns the time before which no correction of the clock would show news again.
func (s *Service) beyondRecall(now time.Time) (time.Time, error) {
	calendar, err := s.store.Installation.CalendarOn(game.DayOf(now))
	earliest, _ := calendar.Bounds(now)
	start, _ := earliest.Plus(-DaysKept - game.LongestStep).Span(time.UTC)
	return start, err
}

func (s *Service) changesSince(before map[string]snapshot, lastResult int64, now time.Time) ([]change, error) {
	var changes []change
	for _, board := range s.settings.Boards() {
		after, err := s.takeSnapshot(board, game.DayOf(now))
		if err != nil {
			return nil, err
		}
		changes = append(changes, change{board: board, before: before[board.ID()], after: after, now: now})
	}
	// These come after the boards, so that every change seen there has its result.
	newResults, err := s.store.Snapshots.ScorersAfter(lastResult)
	for i := range changes {
		changes[i].newResults = newResults
	}
	return changes, err
}

func (s *Service) takeSnapshot(board game.Board, today game.Day) (snapshot, error) {
	month, err := s.store.Boards.Top(board, today.Month(), placesWatched)
	if err != nil {
		return snapshot{}, err
	}
	allTime, err := s.store.Boards.Top(board, game.AllTime, game.MostNamed)
	if err != nil {
		return snapshot{}, err
	}
	champions, err := s.store.Boards.Champions(board, today.Month(), game.MostNamed)
	if err != nil {
		return snapshot{}, err
	}
	taken := snapshot{Month: topOf(board, month), AllTime: topOf(board, allTime), Champion: topOf(board, champions)}
	if len(taken.Champion.Rows) == game.MostNamed {
		if taken.Champion.Level, err = s.store.Boards.Level(board, champions[0]); err != nil {
			return taken, err
		}
	}
	if board.Mode.Daily {
		taken.Today, err = s.topOfDay(today)
	}
	return taken, err
}

// topOf takes the standings that are of the same period as the first. An older month may
// have given places for no points, which are no news.
func topOf(board game.Board, standings []game.Standing) top {
	var t top
	for _, standing := range standings {
		if standing.Period != standings[0].Period || standing.Points <= 0 {
			break
		}
		figure := board.Row(standing).Figures[game.Points].Phrase()
		t.Period = string(standing.Period)
		t.Rows = append(t.Rows, placing{Player: standing.Player, Place: standing.Place, Figure: figure})
	}
	return t
}

func (s *Service) topOfDay(day game.Day) (top, error) {
	finishes, err := s.store.Dailies.Finishes(day)
	t := top{Period: string(day)}
	for _, row := range game.DayRanking("", finishes).Top(placesWatched).Rows {
		t.Rows = append(t.Rows, placing{Player: row.Player, Place: row.Place})
	}
	return t, err
}
