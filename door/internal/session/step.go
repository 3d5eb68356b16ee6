package session

import (
	"log/slog"
	"runtime"
	"runtime/debug"
)

// stepper returns a function that runs work on a goroutine of its own, and waits
// for it. There are two reasons. Drawing and SQLite need a deep stack, which Go
// would leave with every idle caller. And during a collection each goroutine that
// allocates must first do a large share of the marking, and gives back what it has
// not used only when it ends; thousands of lasting ones would all stop to mark.
func (s *session) stepper() func(work func()) {
	var next func()
	done := make(chan struct{}, 1)
	run := func() {
		defer func() { done <- struct{}{} }()
		defer s.containPanic()
		growStack()
		next()
	}
	return func(work func()) {
		next = work
		go run()
		<-done
	}
}

// growStack makes room for an ordinary key at one go. Growing by stages, with
// calls on the stack to be moved, costs more than a tick of the clock does.
//
//go:noinline
func growStack() {
	var room [10 << 10]byte
	runtime.KeepAlive(&room)
}

// containPanic, when deferred, ends this call and no other.
func (s *session) containPanic() {
	if p := recover(); p != nil {
		logPanic(s.log, p)
		s.ending = new(broken)
	}
}

func logPanic(log *slog.Logger, cause any) {
	log.Error("panic", "cause", cause, "stack", string(debug.Stack()))
}
