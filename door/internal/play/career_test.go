package play

import (
	"testing"

	"soldoor/door/internal/game"
)

func TestADailyWonWithTooManyHintsIsInNoStreakThatOthersSee(t *testing.T) {
	in := withTheHouse(t, nil)
	ada, bob := in.call("ada"), in.call("bob")
	in.winByHints(in.open(ada, game.Daily))
	in.win(in.open(bob, game.Daily))
	equal(t, "with hints", must(in.Career(ada.ID, 1)).DaysInARow, 0)
	equal(t, "without", must(in.Career(bob.ID, 1)).DaysInARow, 1)
}
