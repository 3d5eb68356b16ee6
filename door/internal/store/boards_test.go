package store

import (
	"fmt"
	"testing"

	"soldoor/door/internal/game"
)

func expectBoard(t *testing.T, s *Store, board game.Board, period game.Period, want string) {
	t.Helper()
	got := ""
	for _, row := range must(s.Boards.Top(board, period, 10)) {
		got += fmt.Sprintf("%s %d; ", row.Name, row.Points)
		if place := must(s.Boards.Place(row.Player, board, period)); place != row.Place {
			t.Errorf("%s has place %d on the board but %d alone", row.Name, row.Place, place)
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
	expectBoard(t, s, classic, "2026-12", "bob 500; cy 500; ")
	expectBoard(t, s, standard1, "2026-12", "bob 500; cy 500; ")
	expectBoard(t, s, standard3, "2026-12", "")
	expectBoard(t, s, vegas3, game.AllTime, "ada 900; bob 500; cy 500; ")
	expectBoard(t, s, daily, "2026-12", "bob 1; cy 1; ")
	got := must(s.Boards.Champions(classic, "2027-01", 9))
	if len(got) != 3 || got[0].Name != "bob" || got[1].Name != "cy" || got[2].Name != "ada" {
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
	want := game.Statistics{Played: 4, Won: 3, Streak: 1, BestStreak: 2, BestScore: 703, Fastest: 100}
	if got := must(s.Boards.Statistics(ada, classic)); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	loss := must(s.Results.Recent(ada, classic, 2))[1]
	must(s.Results.Remove(loss.ID, func(*Record) {}))
	want = game.Statistics{Played: 3, Won: 3, Streak: 3, BestStreak: 3, BestScore: 703, Fastest: 100}
	if got := must(s.Boards.Statistics(ada, classic)); got != want {
		t.Errorf("without the loss: got %+v, want %+v", got, want)
	}
	must(0, s.Players.SetBanned(ada, true))
	expectBoard(t, s, classic, game.AllTime, "bob 1; ")
	must(0, s.Players.SetBanned(ada, false))
	must(0, s.Players.Delete(bob))
	expectBoard(t, s, classic, game.AllTime, "ada 2104; ")
}

func TestEqualFiguresShareAPlaceAcrossPages(t *testing.T) {
	s := openIn(t, t.TempDir())
	for i, score := range []int{900, 500, 500, 500, 100} {
		record(s, addPlayer(s, fmt.Sprint("player", i)), classic, "2026-12-01", score, false)
	}
	lines := must(s.Boards.After(classic, "2026-12", 2, 9))
	if got := [3]int{lines[0].Place, lines[1].Place, lines[2].Place}; got != [3]int{2, 2, 5} {
		t.Errorf("the places are %v", got)
	}
	if ahead := must(s.Boards.Ahead(classic, lines[1])); ahead.Points != 900 {
		t.Errorf("the next place has %d points", ahead.Points)
	}
}

func TestNamesakesAreToldApart(t *testing.T) {
	s := openIn(t, t.TempDir())
	for i, who := range [][2]string{
		{"", "Ace"}, {"bbs", "ACE"}, {"rlogin:10.0.0.1[ATTIC]", "Ace"}, {"rlogin:10.0.0.1", "Ace"},
		{"bbs", "Bob"}, {"bbs", "Bob"}, {"", "Cy"},
	} {
		added := must(s.Players.Add(Identity{Realm: who[0], Login: fmt.Sprint(i)}, who[1], "", someTime))
		record(s, added.ID, classic, "2026-12-01", 1, false)
	}
	expectBoard(t, s, classic, "2026-12",
		"Ace (account) 1; ACE (BBS) 1; Ace (ATTIC) 1; Ace (RLogin) 1; Bob (#5) 1; Bob (#6) 1; Cy 1; ")
}
