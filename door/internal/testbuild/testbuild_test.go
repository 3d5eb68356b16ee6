package testbuild

import (
	"testing"
	"time"
)

func TestOnlyTheLinkerLetsAWaitBeShortened(t *testing.T) {
	t.Setenv(SpeedVariable, "10")
	if got := Wait(time.Second); got != time.Second {
		t.Errorf("without the linker's flag, a second is %v", got)
	}
	linked = "yes"
	defer func() { linked = "" }()
	if got := Wait(time.Second); got != time.Second/10 {
		t.Errorf("with the linker's flag, a second is %v", got)
	}
}
