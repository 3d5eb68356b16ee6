package session

import (
	"context"
	"errors"
	"sync"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/view"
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
func (s *session) render() { s.renderChange(false) }

// renderChange is render for when it may be known that only the view's figures have changed.
func (s *session) renderChange(onlyFigures bool) {
	if s.ending != nil {
		return
	}
	v, style := s.view()
	onlyFigures = onlyFigures && style == s.drawnStyle && !s.gauge.owesFrame
	if !style.Plain && s.gauge.holdsBack() {
		s.timers.tickAt = s.gauge.answerBy()
		return
	}
	if s.OnEngaged != nil && s.ui.Engaged() {
		s.OnEngaged()
		s.OnEngaged = nil
	}
	s.tellBrowser(v, style)
	scratch := takeScratch()
	defer scratch.release()
	pace := s.pace(style)
	if style.Plain {
		s.write(s.terminal.Print(s.renderer.Close(scratch.bytes[:0]), v))
	} else {
		s.write(s.askIfArrived(s.draw(scratch, v, style, onlyFigures), pace))
	}
	s.timers.tickAt = after(pace.After, pace.After > 0)
	s.timers.pacedUntil = time.Time{}
	if pace.Animated {
		s.timers.pacedUntil = s.gauge.answerBy()
	}
}

func (s *session) pace(style look.Style) ui.Pace {
	if s.terminal.Gliding() {
		return ui.Pace{After: look.GlideTime}
	}
	pace := s.ui.Pace(time.Since(s.timers.lastKey) < activeTime)
	if style.Plain && !pace.Needed {
		return ui.Pace{}
	}
	return pace
}

// draw returns the bytes that bring the terminal to a view. At Standard most frames are
// ticks of the clock, and drawing only their top line spares a busy server most of its work.
func (s *session) draw(scratch *scratch, v *view.View, style look.Style, onlyFigures bool) []byte {
	if onlyFigures && s.terminal.DrawTopLine(&scratch.canvas, v) {
		if out, done := s.renderer.UpdateTop(scratch.bytes[:0], &scratch.canvas); done {
			return out
		}
	}
	s.terminal.Draw(&scratch.canvas, v)
	return s.difference(scratch, style)
}

func (s *session) askIfArrived(frame []byte, pace ui.Pace) []byte {
	if !s.found.Answered {
		return frame
	}
	return s.gauge.ask(frame, pace.Animated)
}

// forgetPicture has the next view sent whole.
func (s *session) forgetPicture() {
	s.renderer.Invalidate()
	s.terminal.Forget()
}

// frameArrived takes the terminal's answer, and reports whether a frame is owed.
func (s *session) frameArrived() bool {
	s.gauge.answered()
	s.timers.pacedUntil = time.Time{}
	if s.facts.FastLine != s.gauge.fast() || s.facts.PaintTime != s.gauge.paintTime() {
		s.weighFacts()
	}
	return s.gauge.owesFrame
}

// awaitAnswer keeps the answer to the last frame from reaching the BBS as keys.
func (s *session) awaitAnswer(ctx context.Context) {
	if s.Caller.Realm == "" || s.ending.farewell == "" || s.gauge.askedAt.IsZero() {
		return
	}
	answered := func(chunk string) bool { return hasAnswer(s.decode(chunk)) }
	s.awaitInput(ctx, time.Until(s.gauge.answerBy()), answered)
}

func (s *session) difference(drawn *scratch, style look.Style) []byte {
	if style.Suits != s.drawnStyle.Suits {
		s.renderer.Invalidate() // symbols that took no cell have left the rows out of line
	}
	s.drawnStyle = style
	s.renderer.Configure(ansi.Profile{
		Charset:     style.Charset,
		Cols:        style.Cols,
		Rows:        style.Rows,
		BrightCodes: style.Charset == ansi.UTF8,
		TopDown:     s.gauge.rate < slowLine,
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
