// Package game says what each game is, what a finished one leaves behind, and
// how results are ranked. It reads and writes nothing.
package game

import (
	"fmt"

	"soldoor/engine"
)

// A Mode is one game on the menu. Other packages ask what a mode does, and
// never which mode it is.
type Mode struct {
	ID    string // stored with games and results, and names the bulletins
	Name  string
	Key   rune   // chooses it from the menu
	About string // one line
	Help  func(Terms) Help

	// Draws has the cards a draw may turn. With two, each has its own board, and
	// the player's option picks the second.
	Draws []int
	// Rules may ignore passes, which is the sysop's choice.
	Rules     func(draw, passes int) engine.Rules
	BoardRule *BoardRule

	// RankedPerDay, if set, is how many of a day's deals count on the boards.
	RankedPerDay    int
	BarsPeeks       bool // undoing a move that showed a new card ends the game for the boards
	SpendsFreeGames bool // once the day's games are gone
	ChargesHints    bool // a hint takes one in hand, or else points
	OffersWinnable  bool // the player may ask for winnable deals only
	OffersBalance   bool // the player may carry winnings from game to game
	// Daily means one secret deal a day for everyone, tried until it is won.
	Daily bool
	// PractisedAs, if set, is the mode in which its deals are practised.
	PractisedAs *Mode
	// Base is set for the mode of an event, and is the one whose rules it borrows.
	Base *Mode
}

// Terms are what the sysop has set for a mode. A limit of 0 is none.
type Terms struct {
	Off                                  bool
	Passes, GamesPerDay, FreeGamesPerWin int
}

// Help is a mode's page of help: paragraphs before and after what things are worth.
type Help struct {
	Intro  string
	Points [][2]string
	Notes  []string
}

// ModeByID returns the mode that is stored under an ID.
func ModeByID(id string) (*Mode, error) {
	for _, m := range AllModes() {
		if m.ID == id {
			return m, nil
		}
	}
	return nil, fmt.Errorf("there is no game %q", id)
}

// Board returns the board that a player's choice of draw leads to.
func (m *Mode) Board(drawThree bool) Board {
	if drawThree {
		return Board{Mode: m, Draw: m.Draws[len(m.Draws)-1]}
	}
	return Board{Mode: m, Draw: m.Draws[0]}
}

// Aids reports whether the mode has undo and hints.
func (m *Mode) Aids() bool { return m.Rules(m.Draws[0], 0).Aids }

// Points returns a score as the mode shows it: "16,200", or "-$52".
func (m *Mode) Points(score int) string { return m.scoreUnit().Of(score).String() }

func (m *Mode) scoreUnit() Unit {
	if m.Rules(m.Draws[0], 0).Scoring == engine.VegasScoring {
		return UnitProfit
	}
	return UnitCount
}
