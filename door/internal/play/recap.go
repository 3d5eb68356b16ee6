package play

import (
	"errors"
	"fmt"
	"strings"

	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A Recap is a day's challenge as one player sees it.
type Recap struct {
	Day         store.Day
	Board, Wall []store.Result
	// Finish is the player's own, if Finish.Won, and Place is 0 if it is unranked.
	Finish store.Result
	Place  int
	// Previous is the day before's deal, or nil if nobody played it.
	Previous *store.DailyDeal
}

// Recap returns a day's board and wall, up to limit lines each.
func (p *Player) Recap(day store.Day, limit int) (Recap, error) {
	db := p.service.store
	r := Recap{Day: day}
	var err error
	if r.Board, err = db.DailyBoard(day, limit); err != nil {
		return r, err
	}
	if r.Wall, err = db.Wall(day, limit); err != nil {
		return r, err
	}
	if previous, err := db.DailyDeal(day.Plus(-1)); err == nil {
		r.Previous = &previous
	} else if !errors.Is(err, store.ErrNotFound) {
		return r, err
	}
	if r.Finish, err = db.DailyFinish(p.ID, day); errors.Is(err, store.ErrNotFound) {
		return r, nil
	} else if err != nil {
		return r, err
	}
	r.Place, err = db.DailyPlace(r.Finish)
	return r, err
}

// Share posts the player's finish to its day's wall.
func (p *Player) Share(finish store.Result) error {
	err := p.service.store.Share(finish.ID, p.service.Now())
	if errors.Is(err, store.ErrShared) {
		return engine.Refusal("Your card is on the wall already.")
	}
	return err
}

// ShareCard returns a finish as a few lines of plain text.
func (s *Service) ShareCard(r store.Result) []string {
	const daysPerMark = 2
	marks := (r.Progress + 1) / daysPerMark
	return []string{
		s.Config.Name,
		"Daily Challenge " + string(r.Day),
		fmt.Sprintf("Score %s in %s, %d moves", Thousands(r.Score), Minutes(r.Seconds), r.Moves),
		Plural(r.Tries, "try", "tries") + ", " + Plural(r.Hints, "hint", "hints"),
		fmt.Sprintf("[%s%s] %d/%d", strings.Repeat("#", marks), strings.Repeat(".", FullProgress/daysPerMark-marks), r.Progress, FullProgress),
	}
}
