package game

import (
	"cmp"
	"fmt"
	"strconv"
)

// A Board is a mode at one draw. Results are compared only within a board.
type Board struct {
	Mode *Mode
	Draw int
}

// Boards returns the boards of some modes.
func Boards(modes []*Mode) (boards []Board) {
	for _, m := range modes {
		for _, draw := range m.Draws {
			boards = append(boards, Board{Mode: m, Draw: draw})
		}
	}
	return boards
}

// BoardByID returns the board that is stored under an ID.
func BoardByID(id string) (Board, error) {
	for _, b := range Boards(AllModes()) {
		if b.ID() == id {
			return b, nil
		}
	}
	return Board{}, fmt.Errorf("there is no board %q", id)
}

// ForPractice returns the board on which this one's deals are practised.
func (b Board) ForPractice() Board {
	return Board{Mode: cmp.Or(b.Mode.PractisedAs, b.Mode.Base, b.Mode), Draw: b.Draw}
}

// ID returns the name under which the board is stored, such as "vegas3".
func (b Board) ID() string { return b.Mode.ID + b.drawAfter("") }

// Name returns the board's name, such as "Vegas, draw 3".
func (b Board) Name() string { return b.Mode.Name + b.drawAfter(", draw ") }

// ShortName returns a name such as "Vegas 3".
func (b Board) ShortName() string { return b.Mode.Name + b.drawAfter(" ") }

func (b Board) drawAfter(separator string) string {
	if len(b.Mode.Draws) == 1 {
		return ""
	}
	return separator + strconv.Itoa(b.Draw)
}
