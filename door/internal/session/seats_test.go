package session

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/ui"
)

func TestSeatsKeepOnlySoMuchForSoLong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seats Seats
		wantKept := func(want int) {
			t.Helper()
			if seats.claim("unknown"); len(seats.byToken) != want || seats.kept.Len() != want {
				t.Errorf("%d tokens and %d seats are kept, want %d", len(seats.byToken), seats.kept.Len(), want)
			}
		}
		for i := range 2 * mostKept {
			seats.leave(seats.occupy(strconv.Itoa(i), nil), new(ui.Unsaved))
		}
		time.Sleep(keptTime - time.Second)
		wantKept(mostKept)
		seats.claim("0") // it has made room already
		seats.claim(strconv.Itoa(mostKept))
		wantKept(mostKept - 1)
		time.Sleep(time.Second)
		wantKept(0)
	})
}
