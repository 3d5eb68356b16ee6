package game

import (
	"slices"
	"testing"
)

func ranked(board Board, score int, won bool) Result {
	// The boards must go by the ranked figures alone, so the others differ.
	return Result{Board: board, Day: "2026-12-25", Moves: 1, Score: 99_999, Won: true, OnBoards: true, RankedScore: score, RankedWon: won}
}

func TestEachRankingAddsUpInItsOwnWay(t *testing.T) {
	for mode, want := range map[*Mode][2]Standing{
		Classic:  {{Points: -20, Games: 1, Placed: true}, {Points: 480, Games: 3, Wins: 1, Placed: true}},
		Vegas:    {{Points: -20, Games: 1, Placed: true}, {Points: 480, Games: 3, Wins: 1, Placed: true}},
		Standard: {{Points: -20, Games: 1, Placed: true}, {Points: 300, Games: 3, Wins: 1, Placed: true}},
		Daily:    {{Games: 1}, {Points: 1, Games: 3, Wins: 1, Tiebreak: 300, Placed: true}},
	} {
		board := mode.Board(false)
		var got [2]Standing
		got[0].Add(ranked(board, -20, false))
		got[1] = got[0]
		got[1].Add(ranked(board, 300, true))
		got[1].Add(ranked(board, 200, false))
		if got != want {
			t.Errorf("%s after one game and three: got %+v, want %+v", mode.Name, got, want)
		}
	}
}

func TestWhichResultsReachTheBoards(t *testing.T) {
	both := []Period{"2026-12", AllTime}
	for name, c := range map[string]struct {
		mode     *Mode
		moves    int
		onBoards bool
		want     []Period
	}{
		"played":               {Classic, 1, true, both},
		"unplayed":             {Classic, 0, true, nil},
		"unplayed, but staked": {Vegas, 0, true, both},
		"off the boards":       {Vegas, 1, false, nil},
	} {
		r := Result{Board: c.mode.Board(false), Day: "2026-12-25", Moves: c.moves, OnBoards: c.onBoards}
		if got := r.Periods(); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestAnUnplayedDealCostsItsStakeButIsNoGame(t *testing.T) {
	var got Standing
	got.Add(Result{Board: Vegas.Board(false), RankedScore: -52})
	if want := (Standing{Points: -52, Placed: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestADaysFinishesGoByTriesThenScoreThenOrder(t *testing.T) {
	var got []int64
	for _, r := range RankFinishes([]Result{
		{ID: 1, Tries: 2, Score: 900, RankedWon: true},
		{ID: 4, Tries: 1, Score: 100, RankedWon: true},
		{ID: 2, Tries: 1, Score: 999, Won: true},
		{ID: 3, Tries: 1, Score: 100, RankedWon: true},
		{ID: 5, Tries: 1, Score: 200, RankedWon: true},
	}) {
		got = append(got, r.ID)
	}
	if want := []int64{5, 3, 4, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
