package session

import (
	"context"
	"sync"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/look"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/view"
)

// A scratch is space for drawing. It is pooled so that an idle caller holds only
// what their terminal was last sent.
type scratch struct {
	room   view.Room
	canvas ansi.Canvas
	bytes  [16 << 10]byte
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

func takeScratch() *scratch { return scratches.Get().(*scratch) }

func (s *scratch) release() { scratches.Put(s) }

func (t *terminal) show(onlyFigures bool) {
	if t.ending != nil {
		return
	}
	if onlyFigures && t.showTopLine() {
		return
	}
	scratch := takeScratch()
	defer scratch.release()
	v := t.ui.ViewIn(&scratch.room)
	style := t.look.Follow(v)
	if !style.Plain && t.gauge.holdsBack() {
		t.timers.tickAt = t.gauge.answerBy()
		return
	}
	t.noteEngaged()
	pace := t.pace(style)
	if style.Plain {
		t.write(t.look.Print(t.renderer.Close(scratch.bytes[:0]), v))
	} else {
		t.look.Draw(&scratch.canvas, v)
		t.write(t.askIfArrived(t.difference(scratch, style), pace))
	}
	t.awaitTick(pace)
}

// showTopLine reports whether that alone was enough to send. At Standard most frames are ticks
// of the clock, which so need no view of the cards and no picture of them.
func (t *terminal) showTopLine() bool {
	style := t.look.Style()
	if style.Plain || style != t.drawnStyle || t.gauge.owesFrame || t.gauge.holdsBack() {
		return false
	}
	scratch := takeScratch()
	defer scratch.release()
	top, atTable := t.ui.TopLine(&scratch.room)
	if !atTable || !t.look.DrawTopLine(&scratch.canvas, top) {
		return false
	}
	out, done := t.renderer.UpdateTop(scratch.bytes[:0], &scratch.canvas)
	if done {
		pace := t.pace(style)
		t.write(t.askIfArrived(out, pace))
		t.awaitTick(pace)
	}
	return done
}

func (t *terminal) awaitTick(pace ui.Pace) {
	t.timers.tickAt = after(pace.After, pace.After > 0)
	t.timers.pacedUntil = time.Time{}
	if pace.Animated {
		t.timers.pacedUntil = t.gauge.answerBy()
	}
}

func (t *terminal) pace(style look.Style) ui.Pace {
	if t.look.Gliding() {
		return ui.Pace{After: look.GlideTime}
	}
	pace := t.ui.Pace(t.timers.active())
	if style.Plain && !pace.Needed {
		return ui.Pace{}
	}
	return pace
}

func (t *terminal) askIfArrived(frame []byte, pace ui.Pace) []byte {
	if !t.found.Answered {
		return frame
	}
	return t.gauge.ask(frame, pace.Animated)
}

// forgetPicture has the next view sent whole.
func (t *terminal) forgetPicture() {
	t.renderer.Invalidate()
	t.look.Forget()
}

func (t *terminal) prepareWaiting(v *view.View) (show func(), release func()) {
	style := t.look.Follow(v)
	if style.Plain {
		return func() {}, func() {}
	}
	scratch := takeScratch()
	t.look.Draw(&scratch.canvas, v)
	return func() { t.write(t.difference(scratch, style)) }, scratch.release
}

// frameArrived takes the terminal's answer, and reports whether a frame is owed.
func (t *terminal) frameArrived() bool {
	t.gauge.answered()
	t.timers.pacedUntil = time.Time{}
	if t.facts.FastLine != t.gauge.fast() || t.facts.PaintTime != t.gauge.paintTime() {
		t.weighFacts()
	}
	return t.gauge.owesFrame
}

// awaitAnswer keeps the answer to the last frame from reaching the BBS as keys.
func (t *terminal) awaitAnswer(ctx context.Context) {
	if t.Caller.Realm == "" || t.ending.farewell == "" || t.gauge.askedAt.IsZero() {
		return
	}
	answered := func(chunk string) bool { return hasAnswer(t.decode(chunk)) }
	patience := time.Until(t.gauge.answerBy())
	if ctx.Err() != nil {
		// The door has been told to stop, but its caller may be going back to the BBS.
		ctx, patience = context.WithoutCancel(ctx), min(patience, time.Second)
	}
	t.awaitInput(ctx, patience, answered)
}

func (t *terminal) difference(drawn *scratch, style look.Style) []byte {
	if style.Suits != t.drawnStyle.Suits {
		t.renderer.Invalidate() // symbols that took no cell have left the rows out of line
	}
	t.drawnStyle = style
	t.renderer.Configure(ansi.Profile{
		Charset:     style.Charset,
		Cols:        style.Cols,
		Rows:        style.Rows,
		BrightCodes: style.Charset == ansi.UTF8,
		TopDown:     t.gauge.rate < slowLine,
	})
	return t.renderer.Update(t.renderer.SetMouse(drawn.bytes[:0], t.found.Answered), &drawn.canvas)
}
