package game

import (
	"cmp"
	"slices"
	"strconv"
	"time"
)

// DailyGrace is how long after midnight a try at the day's challenge may go on.
const DailyGrace = 30 * time.Minute

// DayRule explains the ranking of a day's challenge.
const DayRule = "Ranked by fewest moves over all the day's tries, counting undos and undone moves, then by time."

// OpenDay returns the earliest day whose challenge can still be played. Until a
// day is past that, its deal is secret and its board may change.
func OpenDay(now time.Time) Day { return DayOf(now.Add(-DailyGrace)) }

func compareFinishes(a, b Result) int { return cmp.Or(a.DayMoves-b.DayMoves, a.Seconds-b.Seconds) }

// RankFinishes returns those of a day's wins that its board takes, best first.
func RankFinishes(finishes []Result) []Result {
	ranked := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return !r.RankedWon })
	slices.SortFunc(ranked, func(a, b Result) int { return cmp.Or(compareFinishes(a, b), cmp.Compare(a.ID, b.ID)) })
	return ranked
}

// FinishPlace returns the place of one of a day's ranked finishes, or 0 for an
// index of -1.
func FinishPlace(ranked []Result, index int) int {
	if index < 0 {
		return 0
	}
	better, _ := slices.BinarySearchFunc(ranked, ranked[index], compareFinishes)
	return better + 1
}

// FinishGap returns how far a finish is behind another, in the first figure that differs.
func FinishGap(r, ahead Result) string {
	if r.DayMoves != ahead.DayMoves {
		return Plural(r.DayMoves-ahead.DayMoves, "move", "moves")
	}
	return Plural(r.Seconds-ahead.Seconds, "second", "seconds")
}

// FinishRow returns the row of one of a day's ranked finishes.
func FinishRow(ranked []Result, index int) Row {
	r := ranked[index]
	return Row{Label: strconv.Itoa(FinishPlace(ranked, index)), Player: r.Player, Name: r.Name, Figures: []string{Thousands(r.DayMoves), Minutes(r.Seconds)}}
}

// FinishList lists a day's ranked finishes.
func FinishList(title string, ranked []Result) List {
	list := List{Title: title, Headings: []string{"Moves", "Time"}}
	for i := range ranked {
		list.Rows = append(list.Rows, FinishRow(ranked, i))
	}
	return list
}
