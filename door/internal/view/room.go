package view

import "soldoor/engine"

// A Room is where a view of a game's table can be made, for a front that has done with each
// view before it asks for the next. Without it those views are half of a busy server's garbage.
type Room struct {
	View    View
	Table   Table
	Cursor  Spot
	Figures [8]Figure
	Legal   [32]engine.Move // more are rare, and are then allocated
}
