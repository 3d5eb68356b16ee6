// Package testbuild lets tests be quick. Only the linker can make a program a test
// build, so no setting, flag or environment variable has any effect on a release.
package testbuild

import (
	"os"
	"strings"
	"testing"
	"time"
)

// LinkerFlag makes a test build of the program that it is given to.
const LinkerFlag = "-X=soldoor/door/internal/testbuild.linked=yes"

var linked string

// Is reports whether this program is a test, or was built by one.
func Is() bool { return linked != "" || testing.Testing() }

// Machine returns the name of the machine on which a test pretends that this program
// runs, with its data on a share, or else "".
func Machine() string {
	if linked == "" {
		return ""
	}
	return os.Getenv("SOLDOOR_TEST_MACHINE")
}

// A Wait is something that a spawned program waits for on the real clock.
type Wait string

// The waits that a test can hurry.
const (
	Probe     Wait = "probe"     // for a terminal's answer
	Lock      Wait = "lock"      // for another program's lock on the database
	Bulletins Wait = "bulletins" // before and between their rewrites
	Notices   Wait = "notices"   // between readings of them
	Authority Wait = "authority" // between calls to one that is down
	Machines  Wait = "machines"  // between a process's signs of life, and for another machine's
	Names     Wait = "names"     // for a name server's answer
)

// hurryVariable lists the waits that are hurried.
const hurryVariable = "SOLDOOR_TEST_HURRY"

// Hurry returns the entry for a test build's environment that cuts the wait to a twentieth.
func (w Wait) Hurry() string { return hurryVariable + "=" + string(w) }

// Of returns d, unless the test that built and started this program has hurried the wait.
func (w Wait) Of(d time.Duration) time.Duration {
	if linked != "" && strings.Contains(os.Getenv(hurryVariable), string(w)) {
		return d / 20
	}
	return d
}
