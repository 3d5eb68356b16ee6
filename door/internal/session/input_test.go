package session

import (
	"errors"
	"io"
	"log/slog"
	"net"
	"strings"
	"testing"
	"testing/synctest"

	"soldoor/door/internal/line"
)

func TestAHangUpIsNoticedBehindKeysThatAreNotPlayed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		cancelled := make(chan error)
		in := read(struct {
			net.Conn
			*line.Claims
		}{near, line.FixedClaims(line.Terminal{})}, func(cause error) { cancelled <- cause }, slog.New(slog.DiscardHandler))
		for range 2 * chunkSize {
			if _, err := io.WriteString(far, "6"); err != nil {
				t.Fatal(err)
			}
		}
		far.Close()
		if cause := <-cancelled; !errors.Is(cause, ErrHungUp) {
			t.Errorf("the call was cancelled with %v", cause)
		}

		kept := ""
		for chunk, open := in.take(); open; chunk, open = in.take() {
			kept += chunk
		}
		if kept != strings.Repeat("6", 2*chunkSize) {
			t.Errorf("%d keys were kept", len(kept))
		}
	})
}
