package page

import (
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// The methods here work out what the templates of blocks could not.

// An item is a line of a menu.
type item struct {
	view.Item
	Key        string
	Selected   bool
	Card       string // the picture of a game on the first page
	Switch, On bool
}

var leadingCards = []string{"KS", "QH", "JD", "AC"}

// Items returns a menu's.
func (s scope) Items(menu view.Menu) (items []item) {
	leading := slices.IndexFunc(menu.Items, func(i view.Item) bool { return i.StartsGroup })
	if !s.View.First {
		leading = 0
	}
	for i, line := range menu.Items {
		next := item{Item: line, Key: line.Command.Keys[:1], Selected: i == menu.Selected}
		next.On = slices.Equal(line.State, view.OnOrOff(true))
		next.Switch = next.On || slices.Equal(line.State, view.OnOrOff(false))
		if line.Command.Help == line.Name.String() {
			next.Command.Help = "" // it is for a terminal, which cuts a long name short
		}
		if i < leading {
			next.Card = leadingCards[i%len(leadingCards)]
		}
		items = append(items, next)
	}
	return items
}

// A line is a row of a ranking.
type line struct {
	game.Row
	Number       int
	Own, Pointed bool
	Medal        int
	Figures      []string
}

// Lines returns a ranking's.
func (scope) Lines(r view.Ranking) (lines []line) {
	const medals = 3
	if r.Room > 0 {
		r.Ranking = r.Top(r.Room)
	}
	for i, row := range r.Rows {
		l := line{Row: row, Number: i + 1, Pointed: i+1 == r.Cursor, Figures: row.Figures.Under(r.Columns)}
		l.Own = r.Me != 0 && row.Player == r.Me
		if row.Medal() <= medals {
			l.Medal = row.Medal()
		}
		lines = append(lines, l)
	}
	return lines
}

// StackTops returns the pictures of a verdict's suit stacks.
func (scope) StackTops(v view.Verdict) (pictures []string) {
	for suit, top := range v.Stacks {
		if top == 0 {
			pictures = append(pictures, "slot-"+suitLetters[suit:suit+1])
		} else {
			pictures = append(pictures, engine.NewCard(top, engine.Suit(suit)).String())
		}
	}
	return pictures
}

// FullProgress is the length of the daily challenge's bar.
func (scope) FullProgress() int { return game.FullProgress }

// A day is a place in a calendar, which is blank before the 1st.
type day struct {
	Number string
	Won    bool
}

// Days returns a calendar's.
func (scope) Days(month view.Calendar) []day {
	days := make([]day, month.Blanks)
	for number := 1; number <= month.Days; number++ {
		days = append(days, day{Number: strconv.Itoa(number), Won: slices.Contains(month.Won, number)})
	}
	return days
}

// A chart is bars in a picture 140 by 100.
type chart struct {
	Bars      []bar
	Low, High string
	InWords   string
}

type bar struct {
	X, Y, Height int
	Won          bool
}

// Chart returns the bars of recent games.
func (scope) Chart(games view.Chart) chart {
	const pitch, least, most = 10, 4, 100
	low, high := 0, 0
	for _, g := range games.Games {
		low, high = min(low, g.Score), max(high, g.Score)
	}
	c := chart{Low: games.Mode.Points(low), High: games.Mode.Points(high), InWords: games.InWords()}
	for i, g := range games.Games {
		height := least + (most-least)*(g.Score-low)/max(1, high-low)
		c.Bars = append(c.Bars, bar{X: pitch * i, Y: most - height, Height: height, Won: g.Won})
	}
	return c
}

// KeyTerms returns the rows of the help on keys.
func (scope) KeyTerms(commands view.KeysHelp) view.Terms {
	terminalsOnly := func(c view.Command) bool { return strings.HasPrefix(c.Keys, "L") }
	return slices.DeleteFunc(slices.Clone(commands), terminalsOnly).Terms()
}
