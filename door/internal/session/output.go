package session

import (
	"context"
	"errors"
	"sync"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
)

// A scratch is space for drawing. It is pooled so that an idle caller holds only
// what their terminal was last sent.
type scratch struct {
	canvas ansi.Canvas
	bytes  [16 << 10]byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func takeScratch() *scratch { return scratches.Get().(*scratch) }

func (s *scratch) release() { scratches.Put(s) }

// render sends what has changed, in one write.
func (s *session) render() {
	if s.ending != nil {
		return
	}
	if !s.ui.Style().Plain && s.gauge.holdsBack() {
		s.timers.tickAt = s.gauge.answerBy()
		return
	}
	if s.OnEngaged != nil && s.ui.Engaged() {
		s.OnEngaged()
		s.OnEngaged = nil
	}
	scratch := takeScratch()
	defer scratch.release()
	var out []byte
	style := s.ui.Style()
	if style.Plain {
		s.tellBrowser(nil)
		out = s.ui.Print(s.renderer.Close(scratch.bytes[:0]))
	} else {
		frame := s.ui.Frame()
		s.tellBrowser(frame.Keys)
		style.Draw(&scratch.canvas, frame)
		out = s.difference(scratch, style)
	}
	pace := s.ui.Pace(time.Since(s.timers.lastKey) < activeTime)
	if s.found.Answered && !style.Plain {
		out = s.gauge.ask(out, pace.Animated)
	}
	s.write(out)
	s.timers.tickAt, s.timers.pacedUntil = after(pace.After, pace.After > 0), time.Time{}
	if pace.Animated {
		s.timers.pacedUntil = s.gauge.answerBy()
	}
}

// frameArrived takes the terminal's answer, and reports whether a frame is owed.
func (s *session) frameArrived() bool {
	s.gauge.answered()
	s.timers.pacedUntil = time.Time{}
	if s.terminal.FastLine != s.gauge.fast() || s.terminal.PaintTime != s.gauge.paintTime() {
		s.settleTerminal()
		s.ui.SetTerminal(s.terminal)
	}
	return s.gauge.owesFrame
}

// awaitAnswer keeps the answer to the last frame from reaching the BBS as keys.
func (s *session) awaitAnswer(ctx context.Context) {
	if s.Caller.Realm != "" && s.ending.farewell != "" && !s.gauge.askedAt.IsZero() {
		s.awaitInput(ctx, time.Until(s.gauge.answerBy()), func(chunk string) bool { return hasAnswer(s.decode(chunk)) })
	}
}

func (s *session) difference(drawn *scratch, style look.Style) []byte {
	s.renderer.Configure(ansi.Profile{
		Charset: style.Charset, Cols: style.Cols, Rows: style.Rows, BrightCodes: style.Charset == ansi.UTF8,
		TopDown: s.gauge.rate < slowLine,
	})
	return s.renderer.Update(s.renderer.SetMouse(drawn.bytes[:0], s.found.Answered), &drawn.canvas)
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
