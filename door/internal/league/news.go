package league

import (
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// isNews reports whether a contest is under way here, or has only lately ended.
func (s *Service) isNews(c game.Contest) bool {
	today := s.clock.Today()
	return c.First <= today && today <= c.Last().Plus(c.Series.NewsDays)
}

// postNews says who leads or has won each contest that is news.
func (s *Service) postNews(m store.Membership) (posted bool, err error) {
	var fresh []game.News
	for _, series := range slices.Backward(game.AllSeries) {
		var latestFirst []game.News
		for c := series.On(s.clock.Today()); s.isNews(c); c = c.Previous() {
			table, err := s.store.LeagueCopy.Table(c)
			if err != nil {
				return false, err
			}
			latestFirst = append(latestFirst, s.newsOf(table))
		}
		slices.Reverse(latestFirst)
		fresh = append(fresh, latestFirst...)
	}
	return s.store.LeagueCopy.ReviseNews(m, fresh, nil)
}

// correctNews keeps older news true to its table, so that a ban reaches it too.
func (s *Service) correctNews(m store.Membership, tables []game.LeagueTable, gone []game.Contest) error {
	var stale []game.News
	for _, table := range tables {
		if !s.isNews(table.Contest) {
			stale = append(stale, s.newsOf(table))
		}
	}
	for _, c := range gone {
		stale = append(stale, s.newsOf(game.LeagueTable{Contest: c}))
	}
	if len(stale) == 0 {
		return nil
	}
	_, err := s.store.LeagueCopy.ReviseNews(m, nil, stale)
	return err
}

// newsOf has no text for an empty table. A lead has no figure, or every game would be news.
func (s *Service) newsOf(t game.LeagueTable) game.News {
	n := game.News{Time: s.clock.Now(), Kind: "league", Topic: "league " + t.Contest.String()}
	leaders := t.Winners()
	if len(leaders) == 0 {
		return n
	}
	who, leads := game.Several(game.Names(leaders), len(leaders)), "lead"
	if len(leaders) == 1 {
		leads = "leads"
	}
	if !t.Contest.Over(s.clock.Now()) {
		n.Text = fmt.Sprintf("%s %s the league's %s.", who, leads, t.Contest.Title())
		return n
	}
	figure := leaders[0].Figures[t.Contest.Series.Measure()]
	n.Text = fmt.Sprintf("%s won the league's %s with %s.", who, t.Contest.Title(), figure.Phrase())
	if best := t.BBSRanking().Winners(); len(t.BBSes) > 1 && len(best) == 1 {
		n.Text += " Best BBS: " + best[0].Name + "."
	}
	return n
}
