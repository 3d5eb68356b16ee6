package game

import (
	"cmp"
	"slices"
	"time"
)

// DailyGrace is how long after midnight a try at the day's challenge may go on.
const DailyGrace = 30 * time.Minute

// OpenDay returns the earliest day whose challenge can still be played. Until a
// day is past that, its deal is secret and its board may change.
func OpenDay(now time.Time) Day { return DayOf(now.Add(-DailyGrace)) }

// DayRanking ranks those wins of a day's challenge that its board takes.
func DayRanking(title string, finishes []Result) Ranking {
	ranked := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return !r.RankedWon })
	slices.SortFunc(ranked, func(a, b Result) int {
		return cmp.Or(a.DayMoves-b.DayMoves, a.Seconds-b.Seconds, cmp.Compare(a.ID, b.ID))
	})
	return Ranking{
		Title:    title,
		Rule:     "Ranked by fewest moves over all the day's tries, counting undos and undone moves, then by time.",
		Columns:  []Column{{Heading: "Moves", Measure: Moves}, {Heading: "Time", Measure: Time}},
		RankedBy: []Measure{Moves, Time},
	}.Placed(finishRows(ranked))
}

// Wall lists those of a day's finishes that were shared, latest first.
func Wall(finishes []Result) Ranking {
	shared := slices.DeleteFunc(slices.Clone(finishes), func(r Result) bool { return r.Shared == 0 })
	slices.SortStableFunc(shared, func(a, b Result) int { return cmp.Compare(a.Shared, b.Shared) })
	slices.Reverse(shared)
	return Ranking{
		Title: "The wall",
		Columns: []Column{
			{Heading: "Score", Measure: Score},
			{Heading: "Tries", Measure: Tries},
			{Heading: "Hints", Measure: Hints},
		},
		Rows: finishRows(shared),
	}
}

func finishRows(finishes []Result) []Row {
	rows := make([]Row, len(finishes))
	for i, r := range finishes {
		rows[i] = Row{
			Player:   r.Player,
			Name:     r.Name,
			BareName: r.BareName,
			Result:   r.ID,
			Figures: Figures{
				Moves: UnitMoves.Of(r.DayMoves),
				Time:  UnitTime.Of(r.Seconds),
				Score: UnitCount.Of(r.Score),
				Tries: UnitCount.Of(r.Tries),
				Hints: UnitCount.Of(r.Hints),
			},
		}
	}
	return rows
}
