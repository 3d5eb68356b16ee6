package e2e

import (
	"flag"
	"runtime"
	"strconv"
	"testing"

	"soldoor/door/internal/doortest"
)

// binary is the soldoor command, built once for all the tests.
var binary = new(doortest.Binary)

func TestMain(m *testing.M) {
	defer binary.Remove()
	// These tests mostly wait for other processes. The command line can overrule this.
	_ = flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0)))
	m.Run()
}

func hostMust(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
