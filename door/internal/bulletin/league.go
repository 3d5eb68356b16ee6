package bulletin

import (
	"path/filepath"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	web "soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

const leagueSummary = "league"

func leaguePageName(series *game.Series) string { return leagueSummary + "-" + series.ID }

// leaguePages returns, in a league, a page for each series and a summary.
func (e edition) leaguePages() (pages []page) {
	if len(e.league.Tables) == 0 {
		return nil
	}
	var summary view.Stack
	for _, t := range e.league.Tables {
		series := t.Contest.Series
		pages = append(pages, page{
			name:   leaguePageName(series),
			title:  view.Masthead{Word: "League", Caption: e.league.Name + ": " + series.Name},
			blocks: view.Stack{playersAndBBSes(t, lines)},
		})
		summary = append(summary, playersAndBBSes(t, rowsEach(len(e.league.Tables))))
	}
	return append(pages, page{
		name:   leagueSummary,
		title:  view.Masthead{Word: "League", Caption: e.league.Name},
		blocks: summary,
	})
}

func playersAndBBSes(t league.Table, rows int) view.Block {
	t.Players.Title = t.Contest.Series.Name // a column has no room for the date, which the footer gives
	return view.Sidebar{
		Main: view.Ranking{Ranking: t.Players, Room: rows},
		Side: view.Ranking{Ranking: t.BBSes, Room: rows},
	}
}

func (e edition) leagueSections() (sections []web.Section) {
	for _, t := range e.league.Tables {
		series := t.Contest.Series
		sections = append(sections, web.Section{
			ID:    leaguePageName(series),
			Title: "League " + series.Name,
			About: e.league.Name + ". " + t.Players.Rule + " " + t.BBSes.Rule,
			Body:  withRows(t.Players.Top(lines), t.BBSes),
		})
	}
	return sections
}

func leagueFileNames() []string {
	names := fileNames(leagueSummary)
	for _, series := range game.AllSeries {
		names = append(names, fileNames(leaguePageName(series))...)
	}
	return names
}

// WithdrawLeague deletes the bulletins of a league that has been left.
func (k *Keeper) WithdrawLeague() {
	for _, name := range leagueFileNames() {
		withdraw(filepath.Join(k.from.Settings.Config().Bulletins.Dir, name))
	}
}
