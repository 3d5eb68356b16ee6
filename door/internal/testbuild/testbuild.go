// Package testbuild lets tests be quick. Only the linker can make a program a test
// build, so no setting, flag or environment variable has any effect on a release.
package testbuild

import (
	"os"
	"strconv"
	"testing"
	"time"
)

// LinkerFlag makes a test build of the program that it is given to.
const LinkerFlag = "-X=soldoor/door/internal/testbuild.linked=yes"

// SpeedVariable names the environment variable that says how many times as fast the
// waits of [Wait] pass in a program that was linked with [LinkerFlag].
const SpeedVariable = "SOLDOOR_TEST_SPEED"

var linked string

// Is reports whether this program is a test, or was built by one.
func Is() bool { return linked != "" || testing.Testing() }

// Wait returns d, unless the test that started this program has asked for less.
func Wait(d time.Duration) time.Duration {
	if linked == "" {
		return d
	}
	speed, _ := strconv.Atoi(os.Getenv(SpeedVariable))
	return d / time.Duration(max(speed, 1))
}
