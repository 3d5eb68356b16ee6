// Package doortest calls the game as a caller does, for tests and developers'
// tools. An [Installation] is served by the built binary or in this
// process. A [Caller] is a terminal on any byte stream, with an emulator that we
// did not write as its screen; it reads the cards off that screen and plays by
// keys or by mouse.
//
// Nothing here sleeps: every wait is for something to show, and fails the test,
// with the screen, after [Patience].
package doortest

import "time"

// Patience is how long a wait may take. It is long because it is only ever used
// up by a test that is failing.
const Patience = 30 * time.Second

// T is the part of testing.TB that a Caller needs. Fatalf must not return.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}
