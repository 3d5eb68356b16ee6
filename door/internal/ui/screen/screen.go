// Package screen is what all screens are made of: steps, questions, menus, forms and
// the pager. It knows none of them.
package screen

import (
	"time"

	"soldoor/door/internal/view"
)

// A Screen is one place that a caller can be at.
type Screen interface {
	// Commands returns what it offers. The caller does not change them.
	Commands() []view.Command
	// View returns what it shows, apart from its commands. It changes nothing.
	View() view.View
	// Do carries out one of its commands.
	Do(view.Input) Step
}

// A Timed screen changes without a command.
type Timed interface {
	Screen
	// Pace says when Tick is next due, for a player who is active or sits idle.
	Pace(active bool) Pace
	Tick() Step
}

// A Pace says when a screen next changes by itself.
type Pace struct {
	After time.Duration // 0 for never
	// Animated views follow so fast that a slow line would fall behind.
	Animated bool
	// Needed ticks do more than move a picture, so every front must have them.
	Needed bool
}

// BackCommand returns the usual way out of a screen, with any more keys that it has there.
func BackCommand(label, moreKeys string) view.Command {
	return view.Command{Name: view.Back, Keys: "Q" + view.Escape + moreKeys, Label: label}
}

// SwitchSuits is the command for [Visit.SwitchSuits].
var SwitchSuits = view.Command{Name: "switch-suits", Keys: "*", Label: "suit symbols or letters", Cursor: true}
