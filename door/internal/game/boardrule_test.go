package game

import (
	"slices"
	"testing"
)

func ranked(board Board, score int, won bool) Result {
	// The boards must go by the ranked figures alone, so the others differ.
	return Result{
		ID:          int64(score),
		Board:       board,
		Day:         "2026-12-25",
		Moves:       1,
		DayMoves:    90,
		Score:       99_999,
		Won:         true,
		OnBoards:    true,
		RankedScore: score,
		RankedWon:   won,
	}
}

func TestEachRuleAddsUpInItsOwnWay(t *testing.T) {
	type figures struct{ points, tiebreak int }
	for mode, want := range map[*Mode][4]figures{ // a month, a former one, an older one, and all time
		Classic:  {{480, 0}, {480, 0}, {480, 0}, {480, 0}},
		Vegas:    {{500, 0}, {480, 0}, {500, 0}, {500, 0}},
		Standard: {{500, 0}, {300, 0}, {300, 0}, {500, 0}},
		Daily:    {{1, -90}, {1, 300}, {1, -90}, {1, 300}},
	} {
		board := mode.Board(false)
		for i, s := range []Standing{
			{Period: "2026-12"},
			{Period: "2026-12", Former: true, Older: true},
			{Period: "2026-12", Older: true},
			{Period: AllTime},
		} {
			if s.Add(ranked(board, -20, false)); s.Placed != (s.Older && !mode.Daily) {
				t.Errorf("%s: after a loss, placed is %v", mode.Name, s.Placed)
			}
			s.Add(ranked(board, 300, true))
			s.Add(ranked(board, 200, false))
			if (figures{s.Points, s.Tiebreak}) != want[i] || s.Games != 3 || s.Wins != 1 || s.Game != 300 {
				t.Errorf("%s: got %+v, want %+v", mode.Name, s, want[i])
			}
		}
	}
}

func TestVegasCountsTheTenBestProfits(t *testing.T) {
	var s Standing
	for _, score := range []int{3, 208, -52, 8, 8, 13, 3, 18, 23, 28, 33, -2, 38, 3} {
		s.Add(ranked(Vegas.Board(false), score, false))
	}
	if want := 208 + 38 + 33 + 28 + 23 + 18 + 13 + 8 + 8 + 3; s.Points != want {
		t.Errorf("got %d, want %d", s.Points, want)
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

func TestInAFormerMonthAnUnplayedDealCostsItsStakeButIsNoGame(t *testing.T) {
	got := Standing{Former: true, Older: true}
	got.Add(Result{Board: Vegas.Board(false), RankedScore: -52})
	if want := (Standing{Former: true, Older: true, Points: -52, Placed: true}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestADaysFinishesGoByMovesThenTimeThenOrder(t *testing.T) {
	var got []int64
	for _, r := range DayRanking("", []Result{
		{ID: 1, DayMoves: 2, Seconds: 1, RankedWon: true},
		{ID: 4, DayMoves: 1, Seconds: 9, RankedWon: true},
		{ID: 2, DayMoves: 1, Seconds: 1, Won: true},
		{ID: 3, DayMoves: 1, Seconds: 9, RankedWon: true},
		{ID: 5, DayMoves: 1, Seconds: 8, RankedWon: true},
	}).Rows {
		got = append(got, r.Result)
	}
	if want := []int64{5, 3, 4, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
