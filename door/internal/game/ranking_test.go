package game

import (
	"fmt"
	"testing"
)

func TestTheWordsOfFigures(t *testing.T) {
	for figure, want := range map[Figure][2]string{ // under a heading, and alone
		{}:                       {"-", "-"},
		UnitCount.Of(-16200):     {"-16,200", "-16,200"},
		UnitPoints.Of(1):         {"1", "1 point"},
		UnitHalfPoints.Of(2):     {"1.0", "1.0 points"},
		UnitHalfPoints.Of(9):     {"4.5", "4.5 points"},
		UnitMoney.Of(1040):       {"$1,040", "$1,040"},
		UnitProfit.Of(-52):       {"-$52", "-$52"},
		UnitTime.Of(3847):        {"1:04:07", "1:04:07"},
		UnitDays.Of(3):           {"3", "3 days"},
		UnitProvisional.Of(1516): {"1,516?", "1,516?"},
	} {
		if got := [2]string{figure.String(), figure.Phrase()}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPageSaysWhereItsPlayerStands(t *testing.T) {
	var finishes []Result
	for i, f := range []struct{ moves, seconds int }{{90, 60}, {95, 70}, {95, 70}, {95, 82}, {99, 10}} {
		finishes = append(finishes, Result{
			ID:        int64(i),
			Player:    PlayerID(i + 1),
			Name:      string(rune('A' + i)),
			DayMoves:  f.moves,
			Seconds:   f.seconds,
			RankedWon: true,
		})
	}
	day := DayRanking("Today", finishes)
	for _, c := range []struct {
		player  PlayerID
		skipped int
		want    string
	}{
		{player: 1, skipped: 0, want: "1 A, 2 B, more"},
		{player: 3, skipped: 0, want: "1 A, 2 B, 2 C, more; 5 moves behind A"},
		{player: 4, skipped: 2, want: "2 C, 4 D, more; 12 seconds behind C"},
		{player: 1, skipped: 4, want: "5 E, 1 A, end"},
		{player: 9, skipped: 6, want: "end"},
	} {
		page := day.For(c.player).Page(c.skipped, 2)
		got := ""
		for _, row := range page.Rows {
			got += row.Lead() + " " + row.Name + ", "
		}
		got += map[bool]string{true: "more", false: "end"}[page.More]
		if page.Own.Gap.Exists() {
			got += fmt.Sprintf("; %s behind %s", page.Own.Gap.Phrase(), page.Own.Ahead)
		}
		if got != c.want {
			t.Errorf("player %d after %d rows gets %q, not %q", c.player, c.skipped, got, c.want)
		}
	}
}
