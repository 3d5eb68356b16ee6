// Package session is one caller's loop. It turns the line's bytes into events
// for the screens, runs what they ask for, owns the timers, and sends what has
// changed. Between events it sleeps.
package session

import (
	"context"
	"errors"
	"log/slog"
	"sync/atomic"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/ui"
)

// ErrHungUp is the cause, for a context, that ends a call with no word to the caller.
var ErrHungUp = errors.New("hung up")

// ErrMadeRoom is the cause, for a context, that ends a call because a full server
// has given its place to another.
var ErrMadeRoom = errors.New("made room")

// grace is how long a call that is ending may spend on keys already typed, or
// on a last message, so that a door is gone within a second.
const grace = 400 * time.Millisecond

// A Call is a caller on a line.
type Call struct {
	Line   line.Line
	Caller line.Caller
	// Charset, if set, is the sysop's word, which overrules the probe.
	Charset line.Charset
	// Local marks the user's own terminal, which has no idle or call limit, and
	// gets back what was on its screen.
	Local bool
	// OnEngaged, if set, is called once the caller has signed in or made a move,
	// which no scanner does. It may be called again.
	OnEngaged func()
	// Strain is nil for a call that has its process to itself.
	Strain *Strain
}

// An ending is why a call ends: a few words for the log, and some for the caller.
type ending struct{ reason, farewell string }

var (
	hungUp   = ending{reason: "hung up"}
	broken   = ending{"panic", "The game has run into a fault of its own, which is in the sysop's log. Please call again."}
	madeRoom = ending{"made room", "Every line is busy, and yours was the longest unused. Please call again."}
	shutDown = ending{"shutdown", "The game is shutting down. Please call again soon."}
)

// The reasons that a caller did not ask for, and needs a moment to read.
const (
	timeUp     = "time up"
	turnedAway = "turned away"
)

type session struct {
	Call
	log           *slog.Logger
	ui            *ui.UI
	step          func(work func()) // see stepper
	input         *input
	timers        *timers
	ending        *ending
	writing       atomic.Bool
	decoder       ansi.Decoder
	found         ansi.Findings
	terminal      ui.Terminal
	onSpareScreen bool
	display       ansi.Display // last, so that the collector need not look through it
}

// Run serves a call until the caller leaves or ctx ends, closes the line, and
// logs and returns why it ended.
func Run(ctx context.Context, call Call, services ui.Services) (reason string) {
	defer func(begun time.Time) {
		services.Log.Info("call ended", "reason", reason, "seconds", int(time.Since(begun).Seconds()))
	}(time.Now())
	defer call.Line.Close()
	s := &session{Call: call, log: services.Log, timers: newTimers(services.Games.Config, call)}
	s.step = s.stepper()
	defer s.timers.alarm.Stop()
	defer context.AfterFunc(ctx, func() { s.cutIfStalled() })()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	s.input = read(call.Line, cancel, services.Log)

	s.step(func() { s.begin(ctx, services) })
	s.await(ctx)
	s.step(func() { s.sayGoodbye(ctx) })
	return s.ending.reason
}

func (s *session) begin(ctx context.Context, services ui.Services) {
	// Here, in a step, because even a log line would double the call's own stack.
	s.log.Info("call")
	typedAhead := s.probe(ctx)
	s.ui = ui.New(services, s.Caller, s.terminal)
	s.checkLimits(time.Now())
	s.fulfil(ctx)
	s.render()
	s.handle(ctx, typedAhead, false)
}

// await deals with events until the call is to end. It allocates nothing for
// one: see stepper.
func (s *session) await(ctx context.Context) {
	takeKeys, wake, terminalChanged := func() { s.takeKeys(ctx) }, func() { s.wake(ctx) }, s.terminalChanged
	for s.ending == nil {
		select {
		case <-s.input.ready:
			s.step(takeKeys)
		case <-s.Line.Changed():
			s.step(terminalChanged)
		case <-s.timers.alarm.C:
			if !s.skipTick() {
				s.step(wake)
			}
		case <-ctx.Done():
			s.endWith(ctx)
		}
	}
}

func (s *session) takeKeys(ctx context.Context) {
	if chunk, open := s.input.take(); !open {
		s.inputEnded(ctx)
	} else if chunk != "" {
		s.handle(ctx, s.decode(chunk), s.terminal.EchoesKeys && chunk[len(chunk)-1] == '\n')
	}
}

func (s *session) terminalChanged() {
	// A size that the terminal has reported since beats the one probed.
	if hints := s.Line.Terminal(); hints.Cols > 0 && hints.Rows > 0 {
		s.found.Cols, s.found.Rows = 0, 0
	}
	s.settleTerminal()
	s.ui.SetTerminal(s.terminal)
	s.render()
}

func (s *session) end(e ending) {
	if s.ending == nil {
		s.ending = &e
	}
}

// inputEnded blames ctx if that has ended, since it may have closed the line.
func (s *session) inputEnded(ctx context.Context) {
	if ctx.Err() != nil {
		s.endWith(ctx)
	}
	s.end(s.input.ending())
}

func (s *session) endWith(ctx context.Context) {
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errInputEnded):
		s.end(s.input.ending())
	case errors.Is(cause, ErrHungUp):
		s.end(hungUp)
	case errors.Is(cause, ErrMadeRoom):
		s.end(madeRoom)
	default:
		s.end(shutDown)
	}
}
