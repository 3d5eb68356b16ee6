package doortest

import (
	"fmt"
	"image/color"
	"io"
	"slices"
	"strings"
)

// Enter is what the Enter key sends.
const Enter = "\r"

// Password is the one that SignUp and SignIn use.
const Password = "seven of clubs"

// A Caller is a terminal on a line. One goroutine at a time may drive it.
type Caller struct {
	monitor
	t        T
	line     io.ReadWriter
	telnet   *telnetClient // nil on a bare stream
	emulator *emulator
	received []byte
	mark     int // how much had been received at the last Send
}

// NewCaller puts a terminal on a bare stream, such as a door's or a pty.
func NewCaller(t T, line io.ReadWriter, term Terminal) *Caller {
	c := &Caller{t: t, line: line, emulator: newEmulator(term)}
	go c.read()
	return c
}

// NewTelnetCaller is NewCaller for a line that speaks telnet.
func NewTelnetCaller(t T, line io.ReadWriter, term Terminal) *Caller {
	c := &Caller{t: t, line: line, emulator: newEmulator(term)}
	c.telnet = &telnetClient{terminal: &c.emulator.Terminal}
	go c.read()
	return c
}

func (c *Caller) read() {
	defer c.end()
	buffer := make([]byte, 32<<10)
	for {
		n, err := c.line.Read(buffer)
		c.change(func() {
			data, replies := buffer[:n], []byte(nil)
			if c.telnet != nil {
				data, replies = c.telnet.receive(data)
			}
			c.received = append(c.received, data...)
			// Replies go out before anyone sees the screen, so they precede the next key.
			if replies = append(replies, c.emulator.show(data)...); len(replies) > 0 {
				_, _ = c.line.Write(replies) // a broken line shows at the next read
			}
		})
		if err != nil {
			return
		}
	}
}

// HangUp closes the line, if it can be closed.
func (c *Caller) HangUp() {
	if closer, ok := c.line.(io.Closer); ok {
		_ = closer.Close()
	}
}

// Send types keys, in one write, and waits for nothing.
func (c *Caller) Send(keys string) {
	c.t.Helper()
	c.change(func() { c.mark = len(c.received) })
	if _, err := io.WriteString(c.line, keys); err != nil {
		c.t.Fatalf("cannot send %q: %v\n%s", keys, err, c.Screen())
	}
}

// Press sends a key that must change the screen, and returns its frame. That is
// exact over loopback TCP, where a frame is one read, while no clock is ticking
// on the screen and no earlier frame is on its way.
func (c *Caller) Press(key string) []byte {
	c.t.Helper()
	c.Send(key)
	c.must(fmt.Sprintf("an answer to %q", key), func() bool { return len(c.received) > c.mark })
	return c.Fresh()
}

// Redraw asks an ANSI screen to be drawn again, and returns it. Whatever keys
// were sent before have been played by then, so it shows that one did nothing.
// Wait first for any key that leads to another screen, which may clear it too.
func (c *Caller) Redraw() Screen {
	c.t.Helper()
	c.Send("\x0c")
	c.WaitFresh("\x1b[2J")
	return c.Screen()
}

// Do sends keys and waits for texts, of which one at least should be new.
func (c *Caller) Do(keys string, texts ...string) {
	c.t.Helper()
	c.Send(keys)
	c.WaitFor(texts...)
}

// WaitFor waits until all the texts show at once, as [Screen.Find] sees it.
func (c *Caller) WaitFor(texts ...string) {
	c.t.Helper()
	c.WaitUntil(fmt.Sprintf("%q", texts), func(s Screen) bool { return s.Has(texts...) })
}

// WaitGone waits until text does not show.
func (c *Caller) WaitGone(text string) {
	c.t.Helper()
	c.WaitUntil(fmt.Sprintf("%q to go", text), func(s Screen) bool { return !s.Has(text) })
}

// WaitUntil waits for a screen of which holds is true, and returns it. holds
// must not use the Caller.
func (c *Caller) WaitUntil(what string, holds func(Screen) bool) (s Screen) {
	c.t.Helper()
	c.must(what, func() bool {
		s = c.view()
		return holds(s)
	})
	return s
}

// WaitFrame is WaitUntil for what shows in colour.
func (c *Caller) WaitFrame(what string, holds func(Frame) bool) (f Frame) {
	c.t.Helper()
	c.must(what, func() bool {
		f = c.emulator.frame()
		return holds(f)
	})
	return f
}

// Pace keeps back the terminal's cursor reports from now on. An animation waits
// for one after each frame, so it then moves only at NextFrame.
func (c *Caller) Pace() { c.change(func() { c.emulator.paced = true }) }

// Unpace undoes Pace, once NextFrame has no report left to send.
func (c *Caller) Unpace() { c.change(func() { c.emulator.paced = false }) }

// NextFrame sends the cursor report that Pace kept back and waits for what
// follows. It is false if there was none.
func (c *Caller) NextFrame() bool {
	c.t.Helper()
	var report string
	c.change(func() { report, c.emulator.owed = c.emulator.owed, "" })
	return report != "" && len(c.Press(report)) > 0
}

// WaitFresh waits for bytes among those received since the last Send.
func (c *Caller) WaitFresh(text string) {
	c.t.Helper()
	c.must(
		fmt.Sprintf("the bytes %q", text),
		func() bool { return strings.Contains(string(c.received[c.mark:]), text) },
	)
}

// WaitClosed waits until the other side has closed the line.
func (c *Caller) WaitClosed() {
	c.t.Helper()
	c.must("the line to close", func() bool { return c.ended })
}

func (c *Caller) must(what string, holds func() bool) {
	c.t.Helper()
	if err := c.await(holds); err != nil {
		c.t.Fatalf("waiting for %s: %v\n%s", what, err, c.Screen())
	}
}

func (c *Caller) view() Screen {
	if c.emulator.Plain {
		return strings.Split(strings.ReplaceAll(string(c.received[c.mark:]), "\r", ""), "\n")
	}
	return c.emulator.snapshot()
}

// Screen returns what shows now; on a plain terminal, the lines since the last Send.
func (c *Caller) Screen() Screen {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.view()
}

// Frame returns what shows now, in colour.
func (c *Caller) Frame() Frame {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.emulator.frame()
}

// Colours returns the colours of a cell, each nil if it is the terminal's own.
func (c *Caller) Colours(at Point) (fg, bg color.Color) {
	c.mu.Lock()
	defer c.mu.Unlock()
	style := c.emulator.screen.CellAt(at.X, at.Y).Style
	return style.Fg, style.Bg
}

// Modes reports whether the terminal is reporting the mouse and hiding its cursor.
func (c *Caller) Modes() (mouse, cursorHidden bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.emulator.mouse, c.emulator.screen.CursorHidden()
}

// Received returns every byte of the call so far, without telnet's commands.
func (c *Caller) Received() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.received)
}

// Fresh returns the bytes received since the last Send.
func (c *Caller) Fresh() []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.received[c.mark:])
}

// Resize changes the window and, on a telnet line, reports it.
func (c *Caller) Resize(cols, rows int) {
	c.t.Helper()
	var report []byte
	c.change(func() {
		c.emulator.Cols, c.emulator.Rows = cols, rows
		c.emulator.screen.Resize(cols, rows)
		if c.telnet != nil {
			report = c.telnet.size()
		}
	})
	c.Send(string(report))
}

// Click presses and releases the left button.
func (c *Caller) Click(at Point) {
	c.t.Helper()
	c.Drag(at, at)
}

// Drag presses the left button at one cell and releases it at another.
func (c *Caller) Drag(from, to Point) {
	c.t.Helper()
	c.must("the mouse to be switched on", func() bool { return c.emulator.mouse })
	c.Send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%d;%dm", from.X+1, from.Y+1, to.X+1, to.Y+1) + Settle)
}

// Hold presses the left button at one cell and moves to another, still down.
func (c *Caller) Hold(from, to Point) {
	c.t.Helper()
	c.must("drags to be switched on", func() bool { return c.emulator.drags })
	c.Send(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM", from.X+1, from.Y+1, to.X+1, to.Y+1))
}

// Release lets go of the left button.
func (c *Caller) Release(at Point) {
	c.t.Helper()
	c.Send(fmt.Sprintf("\x1b[<0;%d;%dm", at.X+1, at.Y+1))
}

// ClickOn waits for text and clicks its first cell.
func (c *Caller) ClickOn(text string) {
	c.t.Helper()
	at, _ := c.WaitUntil(text, func(s Screen) bool { return s.Has(text) }).Find(text)
	c.Click(at)
}

// WaitMenu waits for the menu.
func (c *Caller) WaitMenu() {
	c.t.Helper()
	c.WaitFor("Boards and statistics", "Quit")
}

// Guest goes from the sign-in to the menu as a guest.
func (c *Caller) Guest() *Caller {
	c.t.Helper()
	c.WaitFor("Handle:")
	c.Send(Enter)
	c.WaitMenu()
	return c
}

// SignUp makes an account, and ends at the menu.
func (c *Caller) SignUp(handle string) *Caller {
	c.t.Helper()
	c.WaitFor("Handle:")
	c.Do(handle+Enter, "account?")
	c.Do("Y", "Password:")
	c.Do(Password+Enter, "again:")
	c.Send(Password + Enter)
	c.WaitMenu()
	return c
}

// SignIn goes to the menu with an account that SignUp made.
func (c *Caller) SignIn(handle string) *Caller {
	c.t.Helper()
	c.WaitFor("Handle:")
	c.Do(handle+Enter, "Password:")
	c.Send(Password + Enter)
	c.WaitMenu()
	return c
}
