package game

import (
	"cmp"
	"slices"
)

// A BoardRule is how a board turns results into points.
type BoardRule struct {
	Heading string // over the points
	By      string // follows "ranked by"

	add      func(*Standing, Result)
	beside   []Column // these decide nothing
	tiebreak tiebreak
	// chargesUnplayed means that a deal left without a move has still cost its stake.
	chargesUnplayed bool
	// countsDays means that the points are the wins, so that only a win earns a place.
	countsDays bool
	// These stand in for it, if set, for all time and for a Former or an Older month.
	allTime, former, older *BoardRule
}

// A tiebreak is the figure that parts players with the same points.
type tiebreak struct {
	Column
	by string // follows "then"
	of func(Standing) Figure
}

var (
	mostWins = tiebreak{
		Column: Column{Heading: "Wins", Measure: Wins},
		by:     "most wins",
		of:     func(s Standing) Figure { return UnitWins.Of(s.Wins) },
	}
	fewestMoves = tiebreak{
		Column: Column{Heading: "Moves", Measure: Moves},
		by:     "fewest moves on those days",
		of:     func(s Standing) Figure { return UnitMoves.Of(-s.Tiebreak) },
	}
	totalScore = tiebreak{
		Column: Column{Heading: "Score", Measure: Score},
		by:     "their total score",
		of:     func(s Standing) Figure { return UnitPoints.Of(s.Tiebreak) },
	}
)

// The rules that a mode can have.
var (
	ByTotal      = &BoardRule{Heading: "Points", By: "total points", add: addScore, tiebreak: mostWins}
	ByBestScores = &BoardRule{
		Heading:  "Points",
		By:       "the ten best scores added up",
		add:      addToBest,
		tiebreak: mostWins,
		older:    byBestGame,
	}
	ByProfits = &BoardRule{
		Heading:  "Profit",
		By:       "the ten best profits added up",
		add:      addToBest,
		tiebreak: mostWins,
		former:   byNet,
	}
	ByDaysWon = &BoardRule{
		Heading:    "Days",
		By:         "days won",
		add:        func(s *Standing, r Result) { addDay(s, r, -r.DayMoves) },
		tiebreak:   fewestMoves,
		countsDays: true,
		allTime:    byDaysAndScore,
		former:     byDaysAndScore,
	}
)

var (
	byBestGame = &BoardRule{Heading: "Best", By: "best game", add: keepBest, tiebreak: mostWins}
	byNet      = &BoardRule{
		Heading:         "Net",
		By:              "net winnings",
		add:             addScore,
		tiebreak:        mostWins,
		chargesUnplayed: true,
	}
	byDaysAndScore = &BoardRule{
		Heading:    "Days",
		By:         "days won",
		add:        func(s *Standing, r Result) { addDay(s, r, r.RankedScore) },
		beside:     []Column{{Heading: "Tries", Measure: Games}},
		tiebreak:   totalScore,
		countsDays: true,
	}
)

func addScore(s *Standing, r Result) { s.Points += r.RankedScore }

func keepBest(s *Standing, r Result) {
	if s.Games == 0 || r.RankedScore > s.Points {
		s.Points = r.RankedScore
	}
}

func addDay(s *Standing, r Result, tiebreak int) {
	if r.RankedWon {
		s.Points++
		s.Tiebreak += tiebreak
	}
}

// addToBest ignores a loss, so that no game is better left unplayed or unsettled.
func addToBest(s *Standing, r Result) {
	at := slices.IndexFunc(s.Best[:], func(score int) bool { return score < r.RankedScore })
	if at < 0 {
		return
	}
	s.Points += r.RankedScore - s.Best[countedGames-1]
	copy(s.Best[at+1:], s.Best[at:])
	s.Best[at] = r.RankedScore
}

// ruleFor returns the one that holds in a standing's period.
func (b Board) ruleFor(s Standing) *BoardRule {
	rule := b.Mode.BoardRule
	switch {
	case s.Period == AllTime:
		return cmp.Or(rule.allTime, rule)
	case s.Former:
		return cmp.Or(rule.former, rule.older, rule)
	case s.Older:
		return cmp.Or(rule.older, rule)
	}
	return rule
}
