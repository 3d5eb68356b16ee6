package store

import (
	"fmt"
	"testing"

	"soldoor/door/internal/game"
)

// formerGames are as the first release stored them. In November ada leads Vegas
// by playing least, and the Daily by her score.
const formerGames = `
INSERT INTO players (realm, login, name, password, joined, seen)
VALUES ('', 'ada', 'ada', '', 0, 0), ('', 'bob', 'bob', '', 0, 0);
INSERT INTO results (player, board, day, ranked_score, ranked_won, moves,
	score, won, ended, number, from_file, seconds, hints, on_boards, tries, progress)
SELECT *, column4, column5, 0, 0, 0, 0, 0, 1, 1, 0 FROM (VALUES
	(1, 'vegas3', '2026-11-01', -2, 0, 9), (2, 'vegas3', '2026-11-01', 8, 0, 9), (2, 'vegas3', '2026-11-02', -52, 0, 9),
	(1, 'vegas3', '2026-12-01', -2, 0, 9), (2, 'vegas3', '2026-12-01', 8, 0, 9), (2, 'vegas3', '2026-12-02', -52, 0, 9),
	(1, 'daily', '2026-11-01', 900, 1, 200), (2, 'daily', '2026-11-01', 800, 1, 100),
	(1, 'classic', '2026-11-01', 5, 1, 9), (1, 'classic', '2026-11-01', 0, 0, 0), (1, 'classic', '2026-11-01', 5, 1, 9),
	(2, 'classic', '2026-11-01', 5, 1, 9), (2, 'classic', '2026-11-01', 5, 1, 9));
INSERT INTO statistics VALUES (1, 'classic', 2, 2, 2, 2, 5, 0);
INSERT INTO standings SELECT player, board, iif(whole, 'all', substr(day, 1, 7)) AS period,
	sum(iif(board = 'daily', won, score)), sum(moves > 0), sum(won), sum(iif(board = 'daily', score, 0))
FROM results, (SELECT 0 AS whole UNION SELECT 1) GROUP BY 1, 2, 3`

func TestThePastKeepsItsFiguresThroughEveryRebuild(t *testing.T) {
	s := openIn(t, withFormat1(t, formerGames))
	must(0, s.Boards.AdoptRankings("2026-12"))
	must(0, s.Boards.AdoptRankings("2027-01"))
	check := func() {
		t.Helper()
		expectBoard(t, s, vegas3, "2026-12", "bob 8; ")
		expectBoard(t, s, vegas3, game.AllTime, "bob 16; ")
		got := ""
		for _, board := range []game.Board{vegas3, daily, classic} {
			for _, c := range must(s.Boards.Champions(board, "2026-12", 9)) {
				got += fmt.Sprintf("%s %d by game %d; ", c.Name, c.Points, c.Game)
			}
		}
		if want := "ada -2 by game 1; ada 1 by game 7; ada 10 by game 9; "; got != want {
			t.Errorf("the champions are %q, want %q", got, want)
		}
		if streak := must(s.Boards.Statistics(1, classic)).BestStreak; streak != 2 {
			t.Errorf("the best streak is %d, want 2", streak)
		}
	}
	check()
	for player := range game.PlayerID(2) {
		must(0, s.Players.SetBanned(player+1, true))
		must(0, s.Players.SetBanned(player+1, false))
	}
	check()
	other := addPlayer(s, "ada again")
	record(s, other, vegas3, "2026-12-03", 208, true)
	must(0, s.Records.Merge(other, 1, func(p Pair) (Record, []game.Result) { return p.Into, nil }))
	_, err := s.Results.Remove(must(s.Results.Recent(1, vegas3, 1))[0].ID, func(*Record) {})
	must(0, err)
	check()
}
