package store

import (
	"fmt"
	"testing"

	"soldoor/door/internal/game"
)

func expectBoard(t *testing.T, s *Store, board game.Board, period game.Period, want string) {
	t.Helper()
	got := ""
	for i, row := range must(s.Standings(board, period, 10)) {
		got += fmt.Sprintf("%s %d; ", row.Name, row.Points)
		if place := must(s.Place(row.Player, board, period)); place != i+1 {
			t.Errorf("%s is on line %d but has place %d", row.Name, i+1, place)
		}
	}
	if got != want {
		t.Errorf("%s for %s is %q, want %q", board.ID(), period, got, want)
	}
}

func TestEachBoardRanksInItsOwnWay(t *testing.T) {
	s := openIn(t, t.TempDir())
	ada, bob, cy := addPlayer(s, "ada"), addPlayer(s, "bob"), addPlayer(s, "cy")
	for _, board := range []game.Board{classic, standard1, vegas3, daily} {
		record(s, ada, board, "2026-11-30", 900, true)
		record(s, ada, board, "2026-12-01", -20, false)
		record(s, bob, board, "2026-12-01", 300, true)
		record(s, bob, board, "2026-12-02", 200, false)
		record(s, cy, board, "2026-12-02", 500, true)
	}
	expectBoard(t, s, classic, "2026-12", "bob 500; cy 500; ada -20; ")
	expectBoard(t, s, standard1, "2026-12", "cy 500; bob 300; ada -20; ")
	expectBoard(t, s, standard3, "2026-12", "")
	expectBoard(t, s, vegas3, game.AllTime, "ada 880; bob 500; cy 500; ")
	expectBoard(t, s, daily, "2026-12", "cy 1; bob 1; ")
	if got := must(s.Champions(classic, "2027-01", 9)); len(got) != 2 || got[0].Name != "bob" || got[1].Name != "ada" {
		t.Errorf("the champions are %+v", got)
	}
}

func TestRemovingBanningAndDeletingMendTheSummaries(t *testing.T) {
	s := openIn(t, t.TempDir())
	ada, bob := addPlayer(s, "ada"), addPlayer(s, "bob")
	for i, won := range []bool{true, true, false, true} {
		record(s, ada, classic, "2026-12-01", 700+i, won)
	}
	record(s, bob, classic, "2026-12-01", 1, false)
	if got, want := must(s.Statistics(ada, classic)), (game.Statistics{Played: 4, Won: 3, Streak: 1, BestStreak: 2, BestScore: 703, Fastest: 100}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if _, _, err := s.RemoveResult(must(s.RecentResults(ada, classic, 2))[1].ID, game.Prize{}); err != nil {
		t.Fatal(err)
	}
	if got, want := must(s.Statistics(ada, classic)), (game.Statistics{Played: 3, Won: 3, Streak: 3, BestStreak: 3, BestScore: 703, Fastest: 100}); got != want {
		t.Errorf("without the loss: got %+v, want %+v", got, want)
	}
	must(0, s.SetBanned(ada, true))
	expectBoard(t, s, classic, game.AllTime, "bob 1; ")
	must(0, s.SetBanned(ada, false))
	must(0, s.DeletePlayer(bob))
	expectBoard(t, s, classic, game.AllTime, "ada 2104; ")
}
