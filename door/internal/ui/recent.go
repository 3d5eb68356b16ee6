package ui

import (
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

// recentKeys choose games. Digits would not do, since they are the keypad.
const recentKeys = "ABCDEFGHIJKLMN"

// A recentScreen offers the player's latest games on a board to watch.
type recentScreen struct {
	chooser
	visit   *visit
	results []game.Result // the latest first
	back    screen
}

func toRecent(v *visit, board game.Board, back screen) step {
	_, results, err := v.player.Statistics(board, len(recentKeys))
	if err != nil || len(results) == 0 {
		return say("You have no game on this board to watch.").with(err)
	}
	return step{to: &recentScreen{visit: v, results: results, back: back}}
}

func (r *recentScreen) choices() (choices []choice) {
	for i, result := range r.results {
		points := result.Board.Mode.Points(result.Score)
		if result.Won {
			points = look.Good.On("won " + points)
		}
		about := fmt.Sprintf("%s in %s.", game.Plural(result.Moves, "move", "moves"), game.Minutes(result.Seconds))
		choices = append(choices, choice{look.Item{Key: rune(recentKeys[i]), Name: string(result.Day), State: points}, about, func() step {
			kept, err := r.visit.player.Kept(result.ID)
			if err != nil {
				return step{err: err}
			}
			return toViewer(r.visit, "YOUR GAME", kept, 0, r)
		}})
	}
	return choices
}

func (r *recentScreen) key(key rune) step {
	if key == 'Q' || key == escape {
		return step{to: r.back}
	}
	return r.chooser.key(r.choices(), key)
}

func (r *recentScreen) frame() *look.Frame {
	menu, about := r.menu(r.choices())
	return &look.Frame{
		Title: "Your games: " + r.results[0].Board.Name(), Body: look.Page{Blocks: look.Stack{menu, about}},
		Keys: menuKeys("watch", look.Letter('Q', "boards")),
	}
}
