package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A Recap is a day's challenge as one player sees it.
type Recap struct {
	Day         game.Day
	Board, Wall game.Ranking
	// Finish is the player's own, if Finish.Won, even where the board does not take it.
	Finish game.Result
	// Previous is the day before's deal, or nil if nobody played it or it is still secret.
	Previous *store.DailyDeal
}

// Recap returns a day's board and wall.
func (p *Player) Recap(day game.Day) (Recap, error) {
	db := p.service.store
	finishes, err := db.Dailies.Finishes(day)
	r := Recap{
		Day:   day,
		Board: game.DayRanking("Board, "+string(day), finishes).For(p.ID),
		Wall:  game.Wall(finishes),
	}
	if err == nil {
		r.Finish, err = p.finishOn(day)
	}
	if err != nil || !p.service.opened(day.Plus(-1)) {
		return r, err
	}
	if previous, err := db.Dailies.Deal(day.Plus(-1)); err == nil {
		r.Previous = &previous
	} else if !errors.Is(err, store.ErrNotFound) {
		return r, err
	}
	return r, nil
}

// finishOn returns the zero Result if the player has not won a day's challenge.
func (p *Player) finishOn(day game.Day) (game.Result, error) {
	tries, err := p.service.store.Dailies.Tries(p.ID, day)
	if i := slices.IndexFunc(tries, func(try game.Result) bool { return try.Won && !try.Void() }); i >= 0 {
		return tries[i], nil
	}
	return game.Result{}, err
}

// Share posts the player's finish to its day's wall.
func (p *Player) Share(finish game.Result) error {
	if finish.IsOfPastSeason() {
		return engine.Refusal("The wall takes no card from before the scores were reset.")
	}
	err := p.service.store.Dailies.Share(finish.ID, p.service.clock.Now())
	if errors.Is(err, store.ErrShared) {
		return engine.Refusal("Your card is on the wall already.")
	}
	return err
}

// ShareCard returns a finish as a few lines of plain text.
func (s *Service) ShareCard(r game.Result) []string {
	const daysPerMark = 2
	marks := (r.Progress + 1) / daysPerMark
	bar := strings.Repeat("#", marks) + strings.Repeat(".", game.FullProgress/daysPerMark-marks)
	card := []string{
		s.settings.Config().Name,
		"Daily Challenge " + string(r.Day),
		fmt.Sprintf("Score %s in %s, %d moves", game.Thousands(r.Score), game.Minutes(r.Seconds), r.Moves),
		game.Plural(r.Tries, "try", "tries") + ", " + game.Plural(r.Hints, "hint", "hints"),
		fmt.Sprintf("[%s] %d/%d", bar, r.Progress, game.FullProgress),
	}
	if page := s.settings.Config().Web.PublicURL(); page != "" {
		card = append(card, page+"daily")
	}
	return card
}
