package game

import "strconv"

// A Unit says what a figure counts, and so how it is worded.
type Unit uint8

// The units, each with an example of its words.
const (
	UnitNone        Unit = iota // "-": there is no such figure
	UnitCount                   // "1,200", of a score or anything else that needs no noun
	UnitRaces                   // "1200 races"
	UnitPoints                  // "1,200 points"
	UnitHalfPoints              // "4.5 points", for a value of 9
	UnitMoney                   // "$52"
	UnitProfit                  // "+$208" or "-$52"
	UnitTime                    // "4:07", for a value in seconds
	UnitSeconds                 // "247 seconds"
	UnitDays                    // "3 days"
	UnitWins                    // "3 wins"
	UnitMoves                   // "90 moves"
	UnitProvisional             // "1,516?": a rating that rests on few races
)

var nouns = map[Unit]struct{ one, many string }{
	UnitRaces:      {one: "race", many: "races"},
	UnitPoints:     {one: "point", many: "points"},
	UnitHalfPoints: {one: "point", many: "points"},
	UnitSeconds:    {one: "second", many: "seconds"},
	UnitDays:       {one: "day", many: "days"},
	UnitWins:       {one: "win", many: "wins"},
	UnitMoves:      {one: "move", many: "moves"},
}

// A Figure is a number with its unit.
type Figure struct {
	Unit  Unit
	Value int
}

// Of returns so many of a unit.
func (u Unit) Of(value int) Figure { return Figure{Unit: u, Value: value} }

// String words the figure as it stands under a heading, which is without its noun.
func (f Figure) String() string {
	switch f.Unit {
	case UnitNone:
		return "-"
	case UnitRaces:
		return strconv.Itoa(f.Value)
	case UnitHalfPoints:
		return strconv.FormatFloat(f.Number(), 'f', 1, 64)
	case UnitMoney:
		return "$" + Thousands(f.Value)
	case UnitProfit:
		return Dollars(f.Value)
	case UnitTime:
		return Minutes(f.Value)
	case UnitProvisional:
		return Thousands(f.Value) + "?"
	}
	return Thousands(f.Value)
}

// Phrase is String with the unit's noun, if it has one.
func (f Figure) Phrase() string {
	words := f.String()
	noun, hasNoun := nouns[f.Unit]
	switch {
	case !hasNoun:
		return words
	case words == "1":
		return words + " " + noun.one
	}
	return words + " " + noun.many
}

// Number returns the figure for a script.
func (f Figure) Number() float64 {
	if f.Unit == UnitHalfPoints {
		return float64(f.Value) / 2
	}
	return float64(f.Value)
}

// Exists reports whether there is such a figure.
func (f Figure) Exists() bool { return f.Unit != UnitNone }

// distanceTo returns how far apart two figures are, whichever is the greater.
func (f Figure) distanceTo(other Figure) Figure {
	distance := max(f.Value-other.Value, other.Value-f.Value)
	switch f.Unit {
	case UnitProfit:
		return UnitMoney.Of(distance)
	case UnitTime:
		return UnitSeconds.Of(distance)
	}
	return f.Unit.Of(distance)
}

// A Measure names one of a row's figures.
type Measure uint8

// The measures.
const (
	Points Measure = iota // what a board, a tournament or the ratings go by first
	Games                 // or races, or a tournament's deals
	Wins
	Moves
	Tries
	Hints
	Score // of a game, a player's best, or their total
	Time  // of a game, or a player's fastest win
	Streak
	BestStreak
	Players // of a BBS, whose figures were added up
	measureCount
)

// Figures are a row's, by measure. It may have some that its ranking shows in no column.
type Figures [measureCount]Figure

// Under words the figures of some columns. Where there is no heading, a figure keeps its noun.
func (f Figures) Under(columns []Column) []string {
	words := make([]string, len(columns))
	for i, column := range columns {
		if column.Heading == "" {
			words[i] = f[column.Measure].Phrase()
		} else {
			words[i] = f[column.Measure].String()
		}
	}
	return words
}
