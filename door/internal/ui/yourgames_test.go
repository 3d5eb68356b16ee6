package ui

import (
	"strings"
	"testing"
	"time"
)

func TestYourGamesHasEachDaysLastTryAtTheDaily(t *testing.T) {
	b := newBBS(t, window(80, 24))
	b.call("Ada").do("D\rNYR\r\rNY", "Game over")
	b.pass(24 * time.Hour)
	ada := b.call("Ada")
	ada.do("D\rNYQY", "A Daily, 2031-03-11 not won", "B Daily, 2031-03-10 not won")
	if strings.Contains(ada.words(), "C Daily") {
		t.Errorf("a day is listed twice:\n%s", ada.picture())
	}
	ada.do("B", "YOUR GAME", "Move 0/2")
}
