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

// watchSize calls measure after each resize, until stop is closed.
func watchSize(stop <-chan struct{}, measure func()) {
	resized := make(chan os.Signal, 1)
	signal.Notify(resized, unix.SIGWINCH)
	go func() {
		defer signal.Stop(resized)
		for {
			select {
			case <-resized:
				measure()
			case <-stop:
				return
			}
		}
	}()
}
