package session

import (
	"iter"
	"log/slog"
	"runtime"
	"runtime/debug"
)

// step runs work as a coroutine, whose stack goes when it returns. Drawing and
// SQLite need a deep one, and Go would leave that with every idle caller.
func (s *session) step(work func()) {
	run, _ := iter.Pull(func(func(struct{}) bool) {
		defer s.containPanic()
		growStack()
		work()
	})
	run()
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
