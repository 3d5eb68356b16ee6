package session

import (
	"context"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
)

const (
	signInLimit = 2 * time.Minute
	idleWarning = 30 * time.Second
	// escapeWait tells a lone Esc from the start of a key's sequence.
	escapeWait = 100 * time.Millisecond
	// activeTime is how long after a key the game's clock is redrawn each second.
	activeTime = 30 * time.Second
)

// timers share one alarm, set for whichever comes first. A zero time is never.
type timers struct {
	alarm        *time.Timer
	alarmAt      time.Time // zero once it has rung
	idleLimit    time.Duration
	lastKey      time.Time
	idleWarned   bool
	unwarned     bool // the idle limit comes with no warning
	signInBy     time.Time
	deadline     time.Time
	minutesLeft  int
	escapeAt     time.Time
	tickAt       time.Time
	pacedUntil   time.Time // no tick before this, unless the terminal answers
	notice       shownNotice
	closesAt     time.Time
	closingWords string
}

func newTimers(cfg *config.Config, call Call) *timers {
	now := time.Now()
	t := &timers{
		alarm:    time.NewTimer(signInLimit),
		lastKey:  now,
		signInBy: now.Add(signInLimit),
		deadline: call.Caller.Deadline,
	}
	if !call.Local {
		t.idleLimit = time.Duration(cfg.IdleMinutes) * time.Minute
		t.deadline = earliest(t.deadline, after(time.Duration(cfg.CallMinutes)*time.Minute, cfg.CallMinutes > 0))
	}
	return t
}

func earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}

func due(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

// after returns the time that is d from now, or never unless ok.
func after(d time.Duration, ok bool) time.Time {
	if !ok {
		return time.Time{}
	}
	return time.Now().Add(d)
}

// forPage suits a caller who comes back by themselves at their next touch, and so needs no
// warning, and who may take as long as they like over a form.
func (t *timers) forPage() {
	t.unwarned = true
	t.signInBy = time.Time{}
}

func (t *timers) active() bool { return time.Since(t.lastKey) < activeTime }

func (t *timers) keyPressed() {
	t.lastKey = time.Now()
	t.idleWarned = false
	t.notice.seen = true
}

func (t *timers) awaitEscape(pending bool) { t.escapeAt = after(escapeWait, pending) }

func (t *timers) tickDue() time.Time {
	if !t.tickAt.IsZero() && t.pacedUntil.After(t.tickAt) {
		return t.pacedUntil
	}
	return t.tickAt
}

// idleDue is when the idle caller is warned or, after that, dropped.
func (t *timers) idleDue() time.Time {
	switch {
	case t.idleLimit == 0:
		return time.Time{}
	case t.idleWarned || t.unwarned:
		return t.lastKey.Add(t.idleLimit)
	}
	return t.lastKey.Add(t.idleLimit - idleWarning)
}

func (t *timers) set(signedIn bool) {
	if signedIn {
		t.signInBy = time.Time{}
	}
	next := earliest(t.escapeAt, t.tickDue(), t.idleDue(), t.noticeDue(), t.signInBy, t.closesAt)
	if !t.deadline.IsZero() {
		next = earliest(next, t.deadline.Add(-time.Duration(t.minutesLeft-1)*time.Minute))
	}
	// An alarm that is early is left to ring, since most keys only put it off.
	if !next.IsZero() && (t.alarmAt.IsZero() || next.Before(t.alarmAt)) {
		t.alarmAt = next
		t.alarm.Reset(time.Until(next))
	}
}

// onAlarm deals with whichever timers are due.
func (s *session) onAlarm(ctx context.Context) {
	t, now := s.timers, time.Now()
	t.alarmAt = time.Time{}
	minutesShown := t.minutesLeft
	changed := s.checkLimits(now) || t.minutesLeft != minutesShown && s.front.redraws()
	s.front.wake(ctx, now)
	if due(t.noticeDue(), now) {
		s.retireNotice(now)
		changed = true
	}
	if due(t.tickDue(), now) {
		changed = s.front.tick() || changed
		s.ui.Tick()
		s.front.show(s.fulfil(ctx).OnlyFigures && !changed)
	} else if changed {
		s.front.show(false)
	}
}

// checkLimits ends the call at a time limit, and reports whether it warned of one.
func (s *session) checkLimits(now time.Time) (warned bool) {
	t := s.timers
	if s.ui.Racing() {
		t.lastKey = now // so the idle limit is counted from the race's end
	}
	if due(t.closesAt, now) && s.ui.IsSysop() {
		t.closesAt = time.Time{}
	}
	switch isIdle := due(t.idleDue(), now); {
	case due(t.deadline, now):
		s.end(ending{reason: timeUp, farewell: "Your time is up."})
	case due(t.closesAt, now):
		s.end(ending{reason: turnedAway, farewell: t.closingWords})
	case due(t.signInBy, now) && !s.ui.SignedIn():
		s.end(ending{reason: "no sign-in", farewell: "The time to sign in is up. Goodbye."})
	case isIdle && (t.idleWarned || t.unwarned):
		s.ui.Abandoned(now.Sub(t.lastKey))
		limit := game.Plural(int(t.idleLimit/time.Minute), "minute", "minutes")
		s.end(ending{reason: idle, farewell: "No key for " + limit + ", so goodbye."})
	case isIdle:
		warned = true
		s.warnIdle(now)
	}
	if t.deadline.IsZero() {
		return warned
	}
	minutes := int((t.deadline.Sub(now) + time.Minute - 1) / time.Minute)
	if minutes != t.minutesLeft && (minutes == 5 || minutes == 2 || minutes == 1) {
		warned = true
		s.notify("Your time is nearly up: " + game.Plural(minutes, "minute", "minutes") + " left.")
	}
	t.minutesLeft = minutes
	s.ui.SetMinutesLeft(minutes)
	return warned
}
