//go:build unix

package host

import (
	"os"
	"os/signal"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/line"
)

func (b *borrowed) makeOutputRaw() error { return b.makeHandleRaw(stdout()) }

func describeConsole(t *line.Terminal) {
	if t.Type != "dumb" {
		t.Graphics = line.GraphicsANSI
	}
}

// resizes yields after each resize, until stop is called.
func resizes() (events <-chan os.Signal, stop func()) {
	resized := make(chan os.Signal, 1)
	signal.Notify(resized, unix.SIGWINCH)
	return resized, func() { signal.Stop(resized) }
}
