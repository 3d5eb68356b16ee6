package page

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// An Update is a message to the page. static/protocol.js has the same types for its script.
type Update struct {
	// Now is on the call's own clock, in milliseconds. By it the page says when it sent a command.
	Now int64 `json:"now"`
	// Done is the number of the last command that has been played or dropped.
	Done     int         `json:"done,omitempty"`
	State    *State      `json:"state,omitempty"`
	Table    *TableState `json:"table,omitempty"`
	Regions  []Region    `json:"regions,omitempty"`
	Text     string      `json:"text,omitempty"` // for the plain page
	Announce string      `json:"announce,omitempty"`
	Copy     string      `json:"copy,omitempty"`
	Seat     *Seat       `json:"seat,omitempty"`
	Grant    string      `json:"grant,omitempty"` // to be changed for a cookie
	Ended    Ending      `json:"ended,omitempty"`
	Farewell string      `json:"farewell,omitempty"`
}

// A Region is the id of an element, and the markup that it is to hold.
type Region [2]string

// A Seat is what takes a page back to its screens after the line is lost. Only Tab
// outlives a reload.
type Seat struct {
	Tab    string `json:"tab"`
	Secret string `json:"secret"`
}

// An Ending says what the page is to do when a call is over.
type Ending string

// The endings.
const (
	Left    Ending = "left"     // forget the player, and show the first page
	ForNow  Ending = "for now"  // call again: soon if there is a farewell, else at the next touch
	ForGood Ending = "for good" // show the farewell
)

// Encode returns the update as it is sent.
func (u Update) Encode() []byte {
	var message bytes.Buffer
	encoder := json.NewEncoder(&message)
	encoder.SetEscapeHTML(false) // it is parsed as JSON, and escapes would double its size
	_ = encoder.Encode(u)        // it has only strings and numbers
	return message.Bytes()
}

// State is what the script must know of a screen.
type State struct {
	Arrival    int    `json:"arrival"`
	Screen     int    `json:"screen"`
	Kind       string `json:"kind"`
	Title      string `json:"title"`
	Theme      string `json:"theme"`
	Animations bool   `json:"animations"`
	Asking     bool   `json:"asking"`
	First      bool   `json:"first"`
	Bookmark   string `json:"bookmark"`
	Link       string `json:"link"`
	Keys       string `json:"keys"`
	AnyKey     string `json:"anyKey"`
	Selects    bool   `json:"selects"`
	Field      Field  `json:"field,omitzero"`
}

// A Field is the line of text that the plain page is asking for.
type Field struct {
	Label string         `json:"label"`
	Holds view.FieldKind `json:"holds"`
}

// screenOf counts a question as a screen of its own.
func screenOf(v *view.View) int {
	if v.Question != nil {
		return 2*v.Screen + 1
	}
	return 2 * v.Screen
}

func stateOf(v *view.View, name string) State {
	s := State{
		Arrival:    v.Screen,
		Screen:     screenOf(v),
		Kind:       "picture",
		Title:      name,
		Theme:      v.Looks.Theme,
		Animations: v.Looks.Animations,
		Asking:     v.Question != nil,
		First:      v.First,
		Bookmark:   v.Bookmark,
		Link:       v.Link,
	}
	for _, c := range v.Offered() {
		if c.Keys != view.AnyKey {
			s.Keys += c.Keys
		} else if !c.Unlisted {
			s.AnyKey = c.Name
		}
	}
	switch body := v.Body.(type) {
	case *view.Table:
		s.Kind, s.Selects = "table", true
	case *view.Page:
		s.Kind = "page"
		_, s.Selects = body.Menu()
	}
	return s
}

// PlainState returns what the plain page must know of a screen.
func PlainState(v *view.View) State {
	s := State{Screen: screenOf(v), Bookmark: v.Bookmark}
	if form := v.Form(); form != nil {
		s.Field = Field{Label: form.Label, Holds: form.Holds}
	}
	return s
}

// LongestMessage is in bytes. A form of three fields at their limits is well within it.
const LongestMessage = 2048

// A Message is a line of JSON from the page. One with nothing in it only asks for an answer.
type Message struct {
	Number int   `json:"number"` // of a command
	At     int64 `json:"at"`     // when that was given, by [Update.Now]
	Screen int   `json:"screen"` // on which it was given

	Command string            `json:"command"`
	Key     string            `json:"key"` // in place of Command
	Card    string            `json:"card"`
	To      string            `json:"to"`
	Row     int               `json:"row"`
	Fields  map[string]string `json:"fields"`

	// Away says that the page has been hidden, or that the player is there.
	Away *bool `json:"away"`
}

// MadeOn reports whether a command was given on the screen that shows now.
func (m Message) MadeOn(v *view.View) bool { return m.Screen == screenOf(v) }

// Input returns the command that a message gives on a view.
func (m Message) Input(v *view.View) view.Input {
	if key, size := utf8.DecodeRuneInString(m.Key); size > 0 {
		return view.ForKey(v.Offered(), key)
	}
	in := view.Input{Command: m.Command, Row: m.Row, Fields: map[string]string{}}
	for name, text := range m.Fields {
		in.Fields[name] = clean.ForTerminal(text) // as a terminal's keys would have given it
	}
	in.Text = in.Fields["text"]
	if move, err := engine.ParseMove(m.Card + "-" + strings.ToLower(m.To)); err == nil {
		in.Card, in.Spot.Pile = move.Card, move.To
	} else if move, err = engine.ParseMove(m.Card + "-s"); err == nil && m.To == "" {
		in.Card = move.Card
	}
	return in
}
