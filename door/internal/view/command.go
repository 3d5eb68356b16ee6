package view

import (
	"strings"

	"soldoor/engine"
)

// The keys of a command are keypad digits, capital letters, signs, and these.
const (
	Enter  = "\r"
	Escape = "\x1b"
	// AnyKey stands for every key that no other command has.
	AnyKey = "\x00"
)

// A Command is something that a screen offers. Its key line, its help, what the
// mouse can click and a browser's buttons all follow from this.
type Command struct {
	Name  string // unique on its screen
	Keys  string // each of them gives it; the first is the one that is shown
	Label string // a word or two
	// Button is its words where they can be spelt out, if not Label.
	Button string
	// Primary marks the one that most players want next.
	Primary bool
	Help    string // a line; commands that follow each other may share one
	// Off means that it would only be refused, with the reason.
	Off bool
	// Unlisted commands work, but take no room among the others.
	Unlisted bool
	// Cursor marks a command that only serves the keyboard's cursor.
	Cursor bool
	// Group is the label that it shares with its neighbours where room is short.
	// Leads marks the one that this label then stands for, if any does.
	Group string
	Leads bool
}

// Labelled returns the command with another label.
func (c Command) Labelled(label string) Command {
	c.Label = label
	c.Button = ""
	return c
}

// AsPrimary returns the command as the one that most players want next.
func (c Command) AsPrimary() Command {
	c.Primary = true
	return c
}

// OffIf returns the command, off if that holds.
func (c Command) OffIf(off bool) Command {
	c.Off = off
	return c
}

// ListedIf returns the command, unlisted unless that holds.
func (c Command) ListedIf(listed bool) Command {
	c.Unlisted = !listed
	return c
}

// An Input is a command that has been given, with what it was given on.
type Input struct {
	Command string
	Key     rune              // the one that gave it, if a key did
	Text    string            // typed into a form
	Fields  map[string]string // by their names
	Row     int               // of a ranking, from 1, if one was pointed at
	Spot    Spot              // on the table
	Card    engine.Card       // on the table
}

// The names that mean the same on every screen.
const (
	// Back goes to the screen before.
	Back = "back"
	// Submit gives a form its text.
	Submit = "submit"
	// Dismiss, which is always on offer, takes a message away and says no to a question.
	Dismiss = "dismiss"
	// Quit, which is always on offer, ends the call.
	Quit = "quit"
)

// ForKey returns the input that a key stands for among some commands.
func ForKey(commands []Command, key rune) Input {
	input := Input{Command: Dismiss, Key: key}
	for i := range commands {
		switch keys := commands[i].Keys; {
		case keys == AnyKey:
			input.Command = commands[i].Name
		case strings.ContainsRune(keys, key):
			return Input{Command: commands[i].Name, Key: key}
		}
	}
	return input
}

// Offers reports whether one of some commands has a name.
func Offers(commands []Command, name string) bool {
	for i := range commands {
		if commands[i].Name == name {
			return true
		}
	}
	return false
}
