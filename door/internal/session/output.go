package session

import (
	"errors"
	"sync"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/ui"
)

// askCursor is answered only when the terminal has drawn all that came before.
const askCursor = "\x1b[6n"

// A frame is scratch space for drawing. It is pooled so that an idle caller
// holds only what their terminal was last sent.
type frame struct {
	screen ansi.Screen
	bytes  [8 << 10]byte
}

var frames = sync.Pool{New: func() any { return new(frame) }}

func takeFrame() *frame { return frames.Get().(*frame) }

func (f *frame) release() { frames.Put(f) }

// render sends what has changed, in one write, and sets the alarm.
func (s *session) render() {
	if s.ending != nil {
		return
	}
	if s.OnEngaged != nil && s.ui.Engaged() {
		s.OnEngaged()
	}
	f := takeFrame()
	defer f.release()
	var out []byte
	paced := false
	if look := s.ui.Look(); look.Plain {
		out = s.ui.Print(s.display.Close(f.bytes[:0]))
	} else {
		s.ui.Draw(&f.screen)
		out = s.difference(f, look)
		if paced = s.ui.Animating() && s.found.Answered && len(out) > 0; paced {
			out = append(out, askCursor...)
		}
	}
	s.write(out)
	s.timers.frameSent(s.ui.NextTick(), paced)
	s.timers.set(s.ui.SignedIn())
}

// renderTopLine is render for a tick of the game's clock, if that is what shows.
// Most frames are these, and the cards are most of the cost of a whole one.
func (s *session) renderTopLine() bool {
	f := takeFrame()
	defer f.release()
	if s.ending != nil || !s.ui.DrawTopLine(&f.screen) {
		return false
	}
	s.write(s.display.UpdateRow(f.bytes[:0], &f.screen, 0))
	s.timers.frameSent(s.ui.NextTick(), false)
	s.timers.set(s.ui.SignedIn())
	return true
}

func (s *session) difference(f *frame, look ui.Look) []byte {
	s.display.Configure(look.Charset, s.terminal.Cols, s.terminal.Rows)
	out := s.display.SetMouse(f.bytes[:0], s.found.Answered)
	return s.display.Update(out, &f.screen)
}

func (s *session) write(out []byte) {
	if len(out) == 0 {
		return
	}
	s.writing.Store(true)
	defer s.writing.Store(false)
	if _, err := s.Line.Write(out); errors.Is(err, line.ErrStalled) {
		s.end(ending{reason: "stopped reading"})
	} else if err != nil {
		s.end(hungUp)
	}
}

// cutIfStalled closes the line if, after the grace, a caller who has stopped
// reading is holding up a write. One who only waits for the database is left to
// get their last words.
func (s *session) cutIfStalled() *time.Timer {
	return time.AfterFunc(grace, func() {
		if s.writing.Load() {
			s.Line.Close()
		}
	})
}
