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

	"soldoor/door/internal/line"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/view"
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
	// Crew, if set, is shared by the calls of a server.
	Crew *Crew
}

// An ending is why a call ends: a few words for the log, and some for the caller.
type ending struct {
	reason, farewell string
	signsOut         bool // a browser must sign in again
}

var (
	hungUp   = ending{reason: "hung up"}
	madeRoom = ending{
		reason:   "made room",
		farewell: "Every line is busy, and yours was the longest unused. Please call again.",
	}
	flooded  = ending{reason: "flood", farewell: "That is more input than the game takes. Goodbye."}
	shutDown = ending{reason: "shutdown", farewell: "The game is shutting down. Please call again soon."}
)

// The reasons on which the way of parting depends.
const (
	quit       = "left"
	idle       = "idle"
	timeUp     = "time up"
	turnedAway = "turned away"
)

// A front carries views to a caller, and their commands back.
type front interface {
	// begin starts reading the line, makes the session's screens, and shows the first.
	begin(context.Context, context.CancelCauseFunc, ui.Services)
	// ready signals that there may be input for takeInput to play.
	ready() <-chan struct{}
	takeInput(context.Context)
	lineChanged()
	// wake deals with the front's own timers, and tick with its own motion.
	wake(context.Context, time.Time)
	tick() (moreThanFigures bool)
	// grant does the front's part of what the screens have asked for.
	grant(ui.Request)
	// show sends what has changed, given whether that may be known to be only the figures.
	show(onlyFigures bool)
	// prepareWaiting draws a view that show may send while slow work is changing the screens.
	prepareWaiting(*view.View) (show func(), release func())
	redraws() bool
	// part leaves the game, with the last words. apologize is the same after a panic, when
	// the screens cannot be trusted.
	part(context.Context)
	apologize(words string)
}

type session struct {
	Call
	front   front
	ui      *ui.UI
	timers  *timers
	ending  *ending
	writing atomic.Bool
}

// Run serves a call until the caller leaves or ctx ends, closes the line, and
// logs and returns why it ended. A panic ends this call and no other.
func Run(ctx context.Context, call Call, services ui.Services) (reason string) {
	log, begun := services.Log, time.Now()
	s := &session{Call: call, timers: newTimers(services.Settings.Config(), call)}
	if page, isPage := call.Line.(line.Page); isPage {
		s.front = &webPage{session: s, line: page}
	} else {
		s.front = &terminal{session: s}
	}
	defer func() {
		s.timers.alarm.Stop()
		call.Line.Close()
		log.Info("call ended", "reason", s.ending.reason, "seconds", int(time.Since(begun).Seconds()))
	}()
	defer context.AfterFunc(ctx, func() { s.cutIfStalled() })()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)

	log.Info("call")
	happened := connected
	place := call.Crew.join(func() {
		defer s.survivePanic(log)
		if happened == connected {
			s.front.begin(ctx, cancel, services)
		} else {
			s.dealWith(ctx, happened)
		}
		s.settle(ctx)
	})
	defer place.leave()
	place.takeStep()
	for s.ending == nil {
		happened = s.await(ctx)
		place.takeStep()
	}
	return s.ending.reason
}

// A happening is what a call has been waiting for.
type happening uint8

const (
	connected happening = iota
	inputCame
	lineChanged
	noticeCame
	alarmRang
	cancelled
)

func (s *session) await(ctx context.Context) happening {
	select {
	case <-s.front.ready():
		return inputCame
	case <-s.Line.Changed():
		return lineChanged
	case <-s.Presence.Ready():
		return noticeCame
	case <-s.timers.alarm.C:
		return alarmRang
	case <-ctx.Done():
		return cancelled
	}
}

func (s *session) dealWith(ctx context.Context, h happening) {
	switch h {
	case inputCame:
		s.front.takeInput(ctx)
	case lineChanged:
		s.front.lineChanged()
	case noticeCame:
		s.takeNotices()
	case alarmRang:
		s.onAlarm(ctx)
	case cancelled:
		s.endFor(context.Cause(ctx))
	}
	s.uncoverNotice()
}

// settle parts from the caller if the call has ended, and else sets the timers for the next wait.
func (s *session) settle(ctx context.Context) {
	if s.ending != nil {
		s.front.part(ctx)
		return
	}
	s.Presence.SetDoing(s.ui.Doing())
	s.timers.set(s.ui.SignedIn())
}

func (s *session) survivePanic(log *slog.Logger) {
	cause := recover()
	if cause == nil {
		return
	}
	s.ending = &ending{reason: logPanic(log, cause)}
	defer func() { _ = recover() }() // the front may be what is broken
	s.front.apologize("The game has run into a fault of its own, which is in the sysop's log. Please call again.")
}

// refuseIfClosed leaves to the sign-in those who may be a sysop.
func (s *session) refuseIfClosed(services ui.Services) {
	if words := s.Presence.Closed(); words != "" && !services.MayBeSysop(s.Caller) {
		s.end(ending{reason: turnedAway, farewell: words})
	}
}

func (s *session) noteEngaged() {
	if s.OnEngaged != nil && s.ui.Engaged() {
		s.OnEngaged()
		s.OnEngaged = nil
	}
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

func (s *session) endFor(cause error) {
	switch {
	case errors.Is(cause, line.ErrFlood):
		s.end(flooded)
	case errors.Is(cause, ErrHungUp):
		s.end(hungUp)
	case errors.Is(cause, errMoved):
		s.end(moved)
	case errors.Is(cause, errSignedOut):
		s.end(signedOut)
	case errors.Is(cause, ErrMadeRoom):
		s.end(madeRoom)
	default:
		s.end(shutDown)
	}
}
