package play

import (
	"errors"
	"testing"
	"time"

	"soldoor/door/internal/game"
)

func TestWhoMayWatchASecretDeal(t *testing.T) {
	contest := game.LeagueDaily.On("2031-03-14")
	elsewhereOpen := time.Date(2031, time.March, 15, 1, 0, 0, 0, time.UTC)
	overEverywhere := elsewhereOpen.Add(24 * time.Hour)
	for name, c := range map[string]struct {
		secret Secret
		now    time.Time
		open   bool
	}{
		"still played here":      {secret: Secret{}, now: overEverywhere},
		"ended":                  {secret: Secret{Ended: true}, now: elsewhereOpen, open: true},
		"still played elsewhere": {secret: Secret{Ended: true, League: contest}, now: elsewhereOpen},
		"ended everywhere":       {secret: Secret{Ended: true, League: contest}, now: overEverywhere, open: true},
	} {
		equal(t, name+" is open", c.secret.IsOpen(c.now), c.open)
		for _, played := range []bool{false, true} {
			c.secret.Refusal = errNotWon
			c.secret.Played = func() (bool, error) { return played, nil }
			equal(t, name+" is refused", errors.Is(c.secret.Admit(c.now), errNotWon), !c.open && !played)
		}
	}
}
