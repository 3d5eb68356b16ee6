package game

import "slices"

// Leaders is the top of each of a board's rankings.
type Leaders struct {
	Board              Board
	Today              Ranking // of the daily challenge
	ThisMonth, AllTime Ranking
	Champions          Ranking
	Careers            Ranking // of those in AllTime
}

// Current returns the rankings that games can still change, the most pressing first.
func (l Leaders) Current() []Ranking {
	if l.Board.Mode.Daily {
		return []Ranking{l.Today, l.ThisMonth, l.AllTime}
	}
	return []Ranking{l.ThisMonth, l.AllTime}
}

// All returns every ranking, the most pressing first.
func (l Leaders) All() []Ranking { return append(l.Current(), l.Champions, l.Careers) }

// Ranking returns that of some standings of a month, or of all time.
func (b Board) Ranking(period Period, standings []Standing) Ranking {
	rule := b.ruleFor(Standing{Period: period})
	among := ""
	if b.Mode.RankedPerDay > 0 {
		among = ", among each day's first " + Plural(b.Mode.RankedPerDay, "deal", "deals")
	}
	points := Column{Heading: rule.Heading, Measure: Points}
	ranking := Ranking{
		Title:    period.Name(),
		Rule:     "Ranked by " + rule.By + among + ", then " + rule.tiebreak.by + ".",
		Columns:  slices.Concat([]Column{points}, rule.beside, []Column{rule.tiebreak.Column}),
		RankedBy: []Measure{Points, rule.tiebreak.Measure},
	}
	for _, s := range standings {
		ranking.Rows = append(ranking.Rows, b.Row(s))
	}
	return ranking
}

// Row returns a standing's.
func (b Board) Row(s Standing) Row {
	rule := b.ruleFor(s)
	figures := Figures{
		Points: b.Mode.scoreUnit().Of(s.Points),
		Games:  UnitCount.Of(s.Games),
		Wins:   UnitWins.Of(s.Wins),
	}
	if rule.countsDays {
		figures[Points].Unit = UnitDays
	}
	figures[rule.tiebreak.Measure] = rule.tiebreak.of(s)
	return Row{
		Place:     s.Place,
		Player:    s.Player,
		Name:      s.Name,
		BareName:  s.BareName,
		Figures:   figures,
		Scoreless: s.Points <= 0,
		Period:    s.Period,
		Result:    s.Game,
	}
}

// ChampionRanking lists the winners of past months, with the two figures that months
// have under any rule.
func (b Board) ChampionRanking(champions []Standing) Ranking {
	allTime := b.Ranking(AllTime, champions)
	for i, row := range allTime.Rows {
		allTime.Rows[i].Label = row.Period.format("Jan 2006")
	}
	return Ranking{
		Title:   "Champions",
		Rule:    "First on the board as each month ended, by the ranking of that time.",
		Columns: []Column{{Heading: b.Mode.BoardRule.Heading, Measure: Points}, allTime.Columns[1]},
		Rows:    allTime.Rows,
	}
}
