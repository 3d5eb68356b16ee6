package store

import (
	"fmt"
	"testing"

	"soldoor/door/internal/game"
)

// In November ada has the best game of Standard, on her sixth deal of a day, and bob the
// better total. In December her pasted win is followed by one with too many hints.
const gamesBeforeBestTen = `
INSERT INTO players (realm, login, name, password, joined, seen)
VALUES ('', 'ada', 'ada', '', 0, 0), ('', 'bob', 'bob', '', 0, 0);
INSERT INTO results (player, day, score, won, ranked_score, ranked_won,
	board, moves, ended, number, from_file, seconds, hints, on_boards, tries, progress)
SELECT *, 'standard1', 100, 0, 0, 0, 0, 0, 1, 0, 0 FROM (VALUES
	(1, '2026-11-01', 10, 0, 10, 0), (1, '2026-11-01', 10, 0, 10, 0), (1, '2026-11-01', 10, 0, 10, 0),
	(1, '2026-11-01', 10, 0, 10, 0), (1, '2026-11-01', -5, 0, -5, 0), (1, '2026-11-01', 900, 1, 900, 1),
	(2, '2026-11-01', 600, 1, 600, 1), (2, '2026-11-02', 600, 1, 600, 1),
	(1, '2026-12-01', 500, 1, 500, 1), (1, '2026-12-01', 3000, 1, 20, 0), (1, '2026-12-02', 400, 1, 400, 1),
	(2, '2026-12-01', -15, 0, -15, 0));
INSERT INTO statistics VALUES (1, 'standard1', 9, 4, 4, 4, 3000, 0), (2, 'standard1', 3, 2, 0, 2, 600, 0);
INSERT INTO standings SELECT player, board, iif(whole, 'all', substr(day, 1, 7)),
	max(ranked_score), count(*), sum(ranked_won), 0
FROM results, (SELECT 0 AS whole UNION SELECT 1) GROUP BY 1, 2, 3`

func TestAnUpgradeRanksByTheBestTenAsARebuildWould(t *testing.T) {
	s := openIn(t, withFormat1(t, gamesBeforeBestTen))
	must(0, s.Boards.AdoptRankings("2026-12"))
	summaries := func() (text string) {
		for player := range game.PlayerID(2) {
			text += fmt.Sprintf("%+v\n", must(s.Boards.PublicStatistics(player+1, standard1)))
			for _, period := range []game.Period{"2026-12", game.AllTime} {
				text += fmt.Sprintf("%+v\n", must(s.Boards.Standing(player+1, standard1, period)))
			}
		}
		return text
	}
	upgraded := summaries()
	for player := range game.PlayerID(2) {
		must(0, s.Players.SetBanned(player+1, true))
		must(0, s.Players.SetBanned(player+1, false))
	}
	if rebuilt := summaries(); rebuilt != upgraded {
		t.Errorf("the upgrade made\n%sand a rebuild\n%s", upgraded, rebuilt)
	}
	expectBoard(t, s, standard1, "2026-11", "ada 900; bob 600; ")
	expectBoard(t, s, standard1, "2026-12", "ada 920; ")
	expectBoard(t, s, standard1, game.AllTime, "bob 1200; ada 960; ")
	want := game.Statistics{Played: 8, Won: 3, Streak: 1, BestStreak: 2, BestScore: 900, Fastest: 50}
	if got := must(s.Boards.PublicStatistics(1, standard1)); got != want {
		t.Errorf("others see %+v, want %+v", got, want)
	}
}
