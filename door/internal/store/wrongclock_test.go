package store

import (
	"testing"

	"soldoor/door/internal/game"
)

func TestAnUpgradeUnderAWrongClockRanksFromTheTrueMonth(t *testing.T) {
	s := openIn(t, withFormat1(t, formerGames))
	must(0, s.Boards.AdoptRankings("2025-12"))
	must(0, s.Boards.AdoptRankings("2027-12"))
	must(0, s.Boards.AdoptRankings("2026-12"))
	must(0, s.Boards.AdoptRankings("2025-12"))
	if from := must(one[game.Period](s.readers, "SELECT ranked_from FROM installation")); from != "2026-12" {
		t.Errorf("the rankings hold from %s", from)
	}
}
