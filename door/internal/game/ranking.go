package game

import (
	"cmp"
	"slices"
	"strings"
)

// countedProfits is how many of a month's games make a Vegas player's figure.
const countedProfits = 10

// A Standing is a player's line on a board, for a month or for all time. The
// higher Points come first, then Wins, then Tiebreak.
type Standing struct {
	Player                        PlayerID
	Name, BareName                string // as in a Result
	Period                        Period
	Points, Games, Wins, Tiebreak int
	Placed                        bool // it has earned a place, and shows
	Place                         int  // from 1, where it has been read from a board
	// Former is set for a month that had ended under the first release's rankings.
	Former bool

	Game      int64 // the result with the best score, which is the one to watch
	GameScore int
	Profits   [countedProfits]int // the best first
}

// levelWith reports whether two standings share a place.
func (s Standing) levelWith(other Standing) bool {
	return s.Points == other.Points && s.Wins == other.Wins && s.Tiebreak == other.Tiebreak
}

// A Ranking is how a board turns results into points.
type Ranking struct {
	Heading string // over the points
	By      string // follows "ranked by"

	add    func(*Standing, Result)
	beside []figure // these decide nothing
	then   figure
	// chargesUnplayed means that a deal left without a move has still cost its stake.
	chargesUnplayed bool
	// countsDays means that the points are the wins, so that only a win earns a place.
	countsDays bool
	// These stand in for it, if set, for all time and for a former month.
	allTime, former *Ranking
}

// A figure shows beside the points, and may break their ties.
type figure struct {
	heading, by, one, many string
	of                     func(Standing) int
}

var (
	mostWins    = figure{"Wins", "most wins", "win", "wins", func(s Standing) int { return s.Wins }}
	fewestMoves = figure{"Moves", "fewest moves on those days", "move", "moves", func(s Standing) int { return -s.Tiebreak }}
	totalScore  = figure{"Score", "their total score", "point", "points", func(s Standing) int { return s.Tiebreak }}
	tries       = figure{heading: "Tries", of: func(s Standing) int { return s.Games }}
)

// The rankings.
var (
	ByTotal    = &Ranking{Heading: "Points", By: "total points", add: addScore, then: mostWins}
	ByBestGame = &Ranking{Heading: "Best", By: "best game", add: keepBest, then: mostWins}
	ByProfits  = &Ranking{Heading: "Profit", By: "the ten best profits", add: addProfit, then: mostWins, allTime: byNet, former: byNet}
	ByDaysWon  = &Ranking{
		Heading: "Days", By: "days won", then: fewestMoves, countsDays: true, allTime: byDaysAndScore, former: byDaysAndScore,
		add: func(s *Standing, r Result) { addDay(s, r, -r.DayMoves) },
	}

	byDaysAndScore = &Ranking{
		Heading: "Days", By: "days won", beside: []figure{tries}, then: totalScore, countsDays: true,
		add: func(s *Standing, r Result) { addDay(s, r, r.RankedScore) },
	}
	byNet = &Ranking{Heading: "Net", By: "net winnings", add: addScore, then: mostWins, chargesUnplayed: true}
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

// addProfit ignores a loss, so that no game is better left unplayed or unsettled.
func addProfit(s *Standing, r Result) {
	if at := slices.IndexFunc(s.Profits[:], func(profit int) bool { return profit < r.RankedScore }); at >= 0 {
		s.Points += r.RankedScore - s.Profits[countedProfits-1]
		copy(s.Profits[at+1:], s.Profits[at:])
		s.Profits[at] = r.RankedScore
	}
}

// in returns the ranking that holds for a standing's period.
func (r *Ranking) in(s Standing) *Ranking {
	switch {
	case s.Period == AllTime:
		return cmp.Or(r.allTime, r)
	case s.Former:
		return cmp.Or(r.former, r)
	}
	return r
}

// Periods returns those in which the boards hear of a result, if any.
func (r Result) Periods() []Period {
	if !r.OnBoards || r.Moves == 0 && !r.Board.Mode.Ranking.in(Standing{Period: AllTime}).chargesUnplayed {
		return nil
	}
	return []Period{r.Day.Month(), AllTime}
}

// Add counts a result.
func (s *Standing) Add(r Result) {
	ranking := r.Board.Mode.Ranking.in(*s)
	ranking.add(s, r)
	if r.Moves > 0 {
		s.Games++
	}
	if r.RankedWon {
		s.Wins++
	}
	if r.Moves > 0 && (r.RankedWon || !ranking.countsDays) && (s.Game == 0 || r.RankedScore > s.GameScore) {
		s.Game, s.GameScore = r.ID, r.RankedScore
	}
	s.Placed = s.Wins > 0 || !ranking.countsDays && (s.Games > 0 || ranking.chargesUnplayed)
}

// Points returns a standing's points as they read without a heading.
func (b Board) Points(s Standing) string {
	if b.Mode.Ranking.countsDays {
		return Plural(s.Points, "day", "days")
	}
	return b.Mode.Points(s.Points)
}

// Moves returns the moves by which a standing's ties are broken, if they are.
func (b Board) Moves(s Standing) int {
	if b.Mode.Ranking.in(s) != ByDaysWon {
		return 0
	}
	return fewestMoves.of(s)
}

// Rule explains in one sentence how the board ranks a month, or all time.
func (b Board) Rule(period Period) string {
	ranking, among := b.Mode.Ranking.in(Standing{Period: period}), ""
	if b.Mode.RankedPerDay > 0 {
		among = " among each day's first " + Plural(b.Mode.RankedPerDay, "deal", "deals")
	}
	return "Ranked by " + ranking.By + among + ", then " + ranking.then.by + "."
}

// Gap returns how far a standing is behind another, in the first figure that differs.
func (b Board) Gap(s, ahead Standing) string {
	if ahead.Points != s.Points {
		return strings.TrimPrefix(b.Points(Standing{Points: ahead.Points - s.Points}), "+")
	}
	then := b.Mode.Ranking.in(s).then
	gap := then.of(ahead) - then.of(s)
	return Plural(max(gap, -gap), then.one, then.many)
}

// Number gives places to standings that follow each other on a board. The first
// has its place already, and skipped lines come before it.
func Number(standings []Standing, skipped int) {
	for i, place := range Places(standings, Standing.levelWith) {
		if place == 1 {
			standings[i].Place = standings[0].Place
		} else {
			standings[i].Place = skipped + place
		}
	}
}

// Champions returns those of a month's leaders who won it. A former month had
// one champion, even if others were level.
func Champions(leaders []Standing) []Standing {
	if len(leaders) > 0 && leaders[0].Former {
		return leaders[:1]
	}
	return leaders
}
