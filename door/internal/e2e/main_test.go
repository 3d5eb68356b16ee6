package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
)

// binary is the soldoor command, built once for all the tests.
var binary = new(doortest.Binary)

func TestMain(m *testing.M) {
	defer binary.Remove()
	m.Run()
}

func hostMust(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
