// Package session is one caller's loop: a front turns what arrives into a command, the
// screens turn that into a view, and the front sends what has changed.
package session

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync/atomic"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/ui"
)

// Causes with which a call's context can be cancelled. With any other, the caller
// is told that the game is shutting down.
var (
	ErrHungUp   = errors.New("hung up")
	ErrMadeRoom = errors.New("made room") // a full server has given the place to another
)

// grace is how long a call that is ending may spend on keys already typed, or
// on a last message, so that a door is gone within a second.
const grace = 400 * time.Millisecond

// A Call is a caller on a line.
type Call struct {
	Way    string // how the caller came in, such as "telnet"
	Line   line.Line
	Caller line.Caller
	// Charset, if set, is the sysop's word, which overrules the probe.
	Charset line.Charset
	// Local marks the user's own terminal, which has no idle or call limit, and
	// gets back what was on its screen.
	Local bool
	// OnEngaged, if set, is called once the caller has signed in or made a move,
	// which no scanner does.
	OnEngaged func()
	// Presence, if set, lists the call and brings it notices from outside the game.
	Presence *presence.Call
	// Seats lets a [line.Page] come back to its game, and must be set for one.
	Seats *Seats
}

// An ending is why a call ends: a few words for the log, and some for the caller.
type ending struct{ reason, farewell string }

var (
	hungUp   = ending{reason: "hung up"}
	madeRoom = ending{
		reason:   "made room",
		farewell: "Every line is busy, and yours was the longest unused. Please call again.",
	}
	shutDown = ending{reason: "shutdown", farewell: "The game is shutting down. Please call again soon."}
)

// The reasons on which the way of parting depends.
const (
	quit       = "left"
	timeUp     = "time up"
	turnedAway = "turned away"
)

type session struct {
	Call
	clock  clock.Clock
	ui     *ui.UI
	timers *timers
	ending *ending

	input         *input
	decoder       ansi.Decoder
	terminal      *look.Terminal
	renderer      ansi.Renderer
	drawnStyle    look.Style
	writing       atomic.Bool
	found         ansi.Findings
	facts         look.Facts
	gauge         gauge
	probedAgain   bool
	onSpareScreen bool
	browser       *browser // nil on any other line
}

// Run serves a call until the caller leaves or ctx ends, closes the line, and
// logs and returns why it ended. A panic ends this call and no other.
func Run(ctx context.Context, call Call, services ui.Services) (reason string) {
	log, begun := services.Log, time.Now()
	s := &session{Call: call, clock: services.Clock, timers: newTimers(services.Settings.Config(), call)}
	defer func() {
		if cause := recover(); cause != nil {
			reason = logPanic(log, cause)
			s.apologize()
		}
		s.timers.alarm.Stop()
		call.Line.Close()
		log.Info("call ended", "reason", reason, "seconds", int(time.Since(begun).Seconds()))
	}()
	defer context.AfterFunc(ctx, func() { s.cutIfStalled() })()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	log.Info("call")
	s.begin(ctx, cancel, services)
	for s.ending == nil {
		s.await(ctx)
	}
	s.awaitAnswer(ctx)
	s.sayGoodbye(ctx)
	return s.ending.reason
}

// begin finds out about the terminal, and shows it the first screen.
func (s *session) begin(ctx context.Context, cancel context.CancelCauseFunc, services ui.Services) {
	s.input = read(s.Line, cancel, services.Log)
	s.terminal = look.NewTerminal(func(piece art.Piece) *ansi.Canvas {
		return piece.Load(services.Settings.Config(), services.Log)
	})
	typedAhead := s.probe(ctx)
	caller := s.Caller
	if words := s.Presence.Closed(); words != "" {
		s.end(ending{reason: turnedAway, farewell: words})
		caller = line.Caller{} // lest a record be made
	}
	s.ui = ui.New(services, caller, s.Presence, s.terminal)
	s.ui.Say(s.terminal.TooSmall())
	s.meetBrowser(cancel, services.Settings)
	s.checkLimits(time.Now())
	s.fulfil(ctx)
	s.render()
	s.play(ctx, typedAhead)
}

// await waits for one thing to happen, and deals with it.
func (s *session) await(ctx context.Context) {
	s.Presence.SetDoing(s.ui.Doing())
	s.timers.set(s.ui.SignedIn())
	select {
	case <-s.input.ready:
		s.takeKeys(ctx)
	case <-s.Line.Changed():
		s.terminalChanged()
	case <-s.Presence.Ready():
		s.takeNotices()
	case <-s.timers.alarm.C:
		s.wake(ctx)
	case <-ctx.Done():
		s.endWith(ctx)
	}
	s.uncoverNotice()
}

// apologize follows a panic. The screens cannot be trusted, so nothing more of them is saved.
func (s *session) apologize() {
	const words = "\r\nThe game has run into a fault of its own, which is in the sysop's log. Please call again.\r\n"
	if s.browser != nil {
		s.Seats.leave(s.browser.seat, nil)
	}
	s.write(append(s.handBack(), words...))
}

func logPanic(log *slog.Logger, cause any) (reason string) {
	log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
	return "panic"
}

func (s *session) end(e ending) {
	if s.ending == nil {
		s.ending = &e
	}
}

func (s *session) endWith(ctx context.Context) {
	switch cause := context.Cause(ctx); {
	case cause == nil, errors.Is(cause, errInputEnded):
		s.end(s.input.ending())
	case errors.Is(cause, ErrHungUp):
		s.end(hungUp)
	case errors.Is(cause, errMoved):
		s.end(moved)
	case errors.Is(cause, ErrMadeRoom):
		s.end(madeRoom)
	default:
		s.end(shutDown)
	}
}
