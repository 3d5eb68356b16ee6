package view

import "time"

// Looks are a player's choices of how views are shown and worked.
type Looks struct {
	Theme      string // the ID of one of Themes
	Mirrored   bool   // the stock is on the right
	Animations bool
	TapToMove  bool
	Terminal   TerminalChoices
}

// TerminalChoices are the options that mean something only on a terminal. An empty
// string is whatever has been detected.
type TerminalChoices struct {
	Colors  string
	Charset string
	Suits   string
	// ChosenOn is the kind of terminal that those three were chosen for.
	ChosenOn   string
	SmallCards bool
	Plain      bool
}

// A Theme is a set of colours that a player can choose.
type Theme struct {
	ID   string // is stored with their options
	Name string
}

// Themes are those that every front has.
var Themes = [...]Theme{
	{ID: "green", Name: "green felt"},
	{ID: "blue", Name: "blue baize"},
	{ID: "midnight", Name: "midnight"},
	{ID: "four", Name: "four-colour suits"},
}

// A Front is whatever shows a caller their views. This is all that the screens may
// know of it.
type Front interface {
	Abilities(Looks) Abilities
	// Shows reports whether the sysop has supplied a picture, and it can be shown.
	Shows(Looks, Art) bool
	// Settings returns the options that only this kind of front has.
	Settings(Looks) []Setting
	// SwitchSuits goes between symbols and letters. Either result may be missing.
	SwitchSuits(Looks) (change Change, words string)
}

// Abilities are what a front can do.
type Abilities struct {
	// Redraws is false of a front that can only add lines, where nothing moves.
	Redraws   bool
	Clipboard bool
	// Browser is true of the game's own web page, which takes [Fields], remembers a
	// sign-in, has links, and may have no keys at all.
	Browser bool
	// PaintTime is how long a table takes to arrive, if that is worth counting.
	PaintTime time.Duration
}

// A Setting is a front's own line among the options.
type Setting struct {
	Command Command
	State   Text
	Change  Change // what choosing it does
}

// A Change alters one choice, and leaves what another node has chosen meanwhile.
type Change func(*TerminalChoices)

// OnOrOff returns the state of an option that has two.
func OnOrOff(on bool) Text {
	if on {
		return Strong("on")
	}
	return Aside("off")
}
