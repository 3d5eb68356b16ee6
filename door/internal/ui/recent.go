package ui

import (
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const recentGames = 14

// toRecent offers the player's latest games on a board to watch.
func toRecent(v *visit, board game.Board, back screen) step {
	_, results, err := v.player.Statistics(board, recentGames)
	if err != nil || len(results) == 0 {
		return say("You have no game on this board to watch.").with(err)
	}
	games := &pickScreen{title: "Your games: " + board.Name(), back: back}
	for _, result := range results {
		points := board.Mode.Points(result.Score)
		if result.Won {
			points = look.Good.On("won " + points)
		}
		about := fmt.Sprintf("%s in %s.", game.Plural(result.Moves, "move", "moves"), game.Minutes(result.Seconds))
		games.add(string(result.Day), points, about, func() step {
			kept, err := v.player.Kept(result.ID)
			if err != nil {
				return step{err: err}
			}
			return toViewer(v, "YOUR GAME", kept, 0, games)
		})
	}
	return games.open()
}
