package bulletin

import (
	"os"
	"path/filepath"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const leagueSummary = "league"

func leaguePageName(series *game.Series) string { return leagueSummary + "-" + series.ID }

// leaguePages returns, in a league, a page for each series and a summary.
func (e edition) leaguePages() (pages []page) {
	var summary look.Stack
	for _, t := range e.league.Tables {
		series, players := t.Contest.Series, t.Players
		players.Title = series.Name // a column has no room for the date, which the footer gives
		abreast := func(rows int) look.Block {
			return look.Sidebar{Main: look.List{Ranking: players, Height: rows}, Side: look.List{Ranking: t.BBSes, Height: rows}}
		}
		pages = append(pages, page{leaguePageName(series), look.Title{Word: "League", Caption: e.league.Name + ": " + series.Name}, look.Stack{abreast(lines)}})
		summary = append(summary, abreast(rowsEach(len(e.league.Tables))))
	}
	if summary == nil {
		return nil
	}
	return append(pages, page{leagueSummary, look.Title{Word: "League", Caption: e.league.Name}, summary})
}

func (e edition) leagueSections() (sections []section) {
	for _, t := range e.league.Tables {
		series := t.Contest.Series
		sections = append(sections, newSection(leaguePageName(series), "League "+series.Name, e.league.Name+". "+t.Players.Rule+" "+t.BBSes.Rule,
			t.Players.Top(lines), t.BBSes))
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
		path := filepath.Join(k.games.Config().Bulletins.Dir, name)
		if content, _ := readOurs(path); content != "" {
			os.Remove(path)
		}
	}
}
