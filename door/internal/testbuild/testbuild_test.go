package testbuild

import (
	"testing"
	"time"
)

func TestOnlyTheLinkerLetsAWaitBeHurried(t *testing.T) {
	t.Setenv(hurryVariable, "probe,notices")
	if got := Probe.Of(time.Second); got != time.Second {
		t.Errorf("without the linker's flag, a second is %v", got)
	}
	linked = "yes"
	defer func() { linked = "" }()
	for wait, want := range map[Wait]time.Duration{Probe: time.Second / 20, Lock: time.Second} {
		if got := wait.Of(time.Second); got != want {
			t.Errorf("%s: a second is %v, want %v", wait, got, want)
		}
	}
}
