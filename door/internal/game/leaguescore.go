package game

import (
	"errors"
	"fmt"

	"soldoor/engine"
)

// A LeagueTry is a game that a hub has played through.
type LeagueTry struct {
	*engine.Game
	CountedMoves int
}

func scoreDaily(tries []LeagueTry) (moves, count int, refusal error) {
	hints := 0
	for _, try := range tries {
		moves += try.CountedMoves
		hints += try.Hints()
	}
	if !tries[len(tries)-1].Won() {
		return 0, 0, errors.New("it is not a win")
	}
	if hints > LeagueHints {
		return 0, 0, fmt.Errorf("it took more than %d hints", LeagueHints)
	}
	return moves, len(tries), nil
}

func scoreAttempt(tries []LeagueTry) (cardsUp, moves int, refusal error) {
	return CardsUp(new(tries[0].Position())), tries[0].Moves(), nil
}

func scoreClassic(tries []LeagueTry) (points, wins int, refusal error) {
	if tries[0].Won() {
		wins = 1
	}
	return tries[0].Score().Total(), wins, nil
}
