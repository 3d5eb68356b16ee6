package view

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// A Page is the body of any screen but the table: blocks, under a banner.
type Page struct {
	Banner Block // a Masthead, a Verdict or nil
	Blocks Stack
}

// NewPage returns a page with no banner.
func NewPage(blocks ...Block) *Page { return &Page{Blocks: blocks} }

// Form returns the page's form, or nil.
func (p *Page) Form() *Form {
	for _, block := range p.Blocks {
		if form, isForm := block.(*Form); isForm {
			return form
		}
	}
	return nil
}

// Fields returns the page's fields, if it has any.
func (p *Page) Fields() Fields {
	for _, block := range p.Blocks {
		if fields, are := block.(Fields); are {
			return fields
		}
	}
	return nil
}

// Menu returns the page's menu, if it has one.
func (p *Page) Menu() (Menu, bool) { return menuAmong(p.Blocks) }

func menuAmong(blocks []Block) (Menu, bool) {
	for _, block := range blocks {
		switch b := block.(type) {
		case Menu:
			return b, true
		case Lobby:
			return b.Menu, true
		case Beside:
			if menu, found := menuAmong(b); found {
				return menu, true
			}
		}
	}
	return Menu{}, false
}

// A Block is a part of a page: a [Text], or a type of this file.
type Block interface{ isBlock() }

type (
	// A Stack is blocks one after another, each set off from the last.
	Stack []Block
	// Lines are blocks that read on from each other.
	Lines []Block
	// Beside is blocks that belong side by side, where there is room.
	Beside []Block
	// A Sidebar is two blocks side by side, of which the first needs more room.
	Sidebar struct{ Main, Side Block }
)

// A Lobby is the first page. Its menu must be seen whole, and the leaders give way
// to the news.
type Lobby struct {
	Menu    Menu
	News    Notes
	Leaders Block
	Own     Block // the player's own figures
}

// A Masthead is a word in large letters.
type Masthead struct {
	Word    string
	Short   string // for where Word does not fit; may be empty
	Caption string
	Art     Art // takes its place, if the sysop has supplied it
}

// A Verdict is the suit stacks as a game ended, with a few lines.
type Verdict struct {
	Stacks [4]engine.Rank
	Lines  Lines
}

// NewVerdict returns one on a game that has ended in a position.
func NewVerdict(ended *engine.Position, lines ...Block) Verdict {
	return Verdict{Stacks: PilesOf(ended).Stacks, Lines: lines}
}

// Facts are names, each with a value.
type Facts struct {
	Title string
	Rows  []Pair
}

// Terms are points or names, each with its meaning.
type Terms []Pair

// A Pair is a line of Facts or of Terms.
type Pair struct{ Name, Value Text }

// NewPair returns a pair of plain words.
func NewPair(name, value string) Pair { return Pair{Name: Plain(name), Value: Plain(value)} }

// A Menu is commands, one a line.
type Menu struct {
	Items    []Item
	Selected int
	// Announced is set where an announcement tells of each change, so that the menu
	// need not be read out again.
	Announced bool
}

// An Item is a line of a Menu.
type Item struct {
	Command Command
	Name    Text
	State   Text
	// StartsGroup sets it off from the items before it.
	StartsGroup bool
}

// Tabs are commands that each show another page, of which one is showing.
type Tabs struct {
	Commands []Command
	Selected int
}

// A Form asks for a line of text, which the front gives back with [Submit].
type Form struct {
	Label string
	Holds FieldKind
	Limit int // in characters
	// Text is what the line starts with. If it is only Suggested, typing replaces it.
	Text      string
	Suggested bool
	// Round goes up whenever the line is to start again from Text.
	Round int
	// Counted shows how much of the limit is used.
	Counted bool
}

// Fields are a form of several lines, which come back together with [Submit]. Only a
// browser is given them.
type Fields []Field

// A Field is one of [Fields].
type Field struct {
	Name, Label string
	Holds       FieldKind
	Fixed       string // a text that cannot be changed
	Tick        bool   // it is a box, and comes back only if it is ticked
}

// Choices are a few commands that are all that a page is for. Only a browser is given them.
type Choices []Command

// A FieldKind tells a password manager what a form is for, in HTML's words.
type FieldKind string

// The kinds of field, besides the zero one for any other text.
const (
	HandleField      FieldKind = "username"
	PasswordField    FieldKind = "current-password"
	NewPasswordField FieldKind = "new-password"
)

// Secret reports whether the text is to be kept from sight.
func (k FieldKind) Secret() bool { return k == PasswordField || k == NewPasswordField }

// A Ranking is players and their figures.
type Ranking struct {
	game.Ranking
	Room   int           // rows to keep for it, however few it has; 0 for all
	Cursor int           // the row that is pointed at, from 1; 0 for none
	Me     game.PlayerID // whose row stands out; with nobody's, the first does
	// LabelWidth, if set, lines the rows' labels up at the left, in room for so many letters.
	LabelWidth int
	// RowCommand, if set, is given with the number of a row that is pointed at.
	RowCommand string
}

// Notes are items of news.
type Notes struct {
	Title string // may be empty
	Items []Note
}

// A Note is a sentence, and when it was news if that matters.
type Note struct {
	Time time.Time
	Text Text
	// OnShown, if set, is how the screen hears that there has been room for it.
	OnShown func()
}

// Show returns the note's text, for a front that is putting it on the screen.
func (n Note) Show() Text {
	if n.OnShown != nil {
		n.OnShown()
	}
	return n.Text
}

// Progress is how far along the daily challenge's bar a player is.
type Progress struct{ Days int }

// A Calendar is a month, with the days that were won.
type Calendar struct {
	Name   string
	Blanks int // days of the first week, from Monday, before the 1st
	Days   int
	Won    []int
}

// A Chart is the scores of recent games, the latest last.
type Chart struct {
	Mode  *game.Mode
	Games []ChartedGame
}

// A ChartedGame is a bar of a Chart.
type ChartedGame struct {
	Score int
	Won   bool
}

// SampleCards are a card of each suit, to judge the looks by.
type SampleCards struct{}

func (Text) isBlock()        {}
func (Stack) isBlock()       {}
func (Lines) isBlock()       {}
func (Beside) isBlock()      {}
func (Sidebar) isBlock()     {}
func (Lobby) isBlock()       {}
func (Masthead) isBlock()    {}
func (Verdict) isBlock()     {}
func (Facts) isBlock()       {}
func (Terms) isBlock()       {}
func (KeysHelp) isBlock()    {}
func (Menu) isBlock()        {}
func (Tabs) isBlock()        {}
func (*Form) isBlock()       {}
func (Fields) isBlock()      {}
func (Choices) isBlock()     {}
func (Ranking) isBlock()     {}
func (Notes) isBlock()       {}
func (Progress) isBlock()    {}
func (Calendar) isBlock()    {}
func (Chart) isBlock()       {}
func (SampleCards) isBlock() {}
