package host

import (
	"time"

	"golang.org/x/sys/windows"

	"soldoor/door/internal/line"
)

// sizeInterval is how often the window is measured: Windows has no signal for
// a resize, and reading bytes from a console discards its resize events.
const sizeInterval = 250 * time.Millisecond

// makeOutputRaw asks the console to obey escape sequences. One older than
// Windows 10 refuses, and describeConsole then reports no graphics.
func (b *borrowed) makeOutputRaw() error {
	const vt = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING |
		windows.DISABLE_NEWLINE_AUTO_RETURN
	var found uint32
	if err := windows.GetConsoleMode(windows.Stdout, &found); err != nil {
		return err
	}
	if windows.SetConsoleMode(windows.Stdout, found|vt) == nil {
		b.undo = append(b.undo, func() { _ = windows.SetConsoleMode(windows.Stdout, found) })
	}
	return nil
}

func describeConsole(t *line.Terminal) {
	// The os package turns UTF-8 into a console's UTF-16, whatever its code page.
	t.Charset = line.CharsetUTF8
	var mode uint32
	if windows.GetConsoleMode(windows.Stdout, &mode) == nil && mode&windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING != 0 {
		t.Graphics = line.GraphicsANSI
	}
}

// resizes yields whenever the window may have changed, until stop is called.
func resizes() (events <-chan time.Time, stop func()) {
	tick := time.NewTicker(sizeInterval)
	return tick.C, tick.Stop
}
