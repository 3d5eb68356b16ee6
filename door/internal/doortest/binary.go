package doortest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"testing"

	"soldoor/door/internal/testbuild"
)

// A Binary is a test build of the soldoor command, made when it is first needed. Keep
// one for a test package, and Remove it in TestMain.
type Binary struct {
	once sync.Once
	dir  string
	path string
	err  error
}

// Path returns where the binary is.
func (b *Binary) Path(t testing.TB) string {
	t.Helper()
	b.once.Do(func() { b.err = b.build() })
	if b.err != nil {
		t.Fatal(b.err)
	}
	return b.path
}

func (b *Binary) build() (err error) {
	if b.dir, err = os.MkdirTemp("", "soldoor-binary"); err != nil {
		return err
	}
	b.path = filepath.Join(b.dir, "soldoor")
	if runtime.GOOS == "windows" {
		b.path += ".exe"
	}
	// The race detector would go on after a report that nobody reads, and sleep a second at each exit.
	os.Setenv("GORACE", "halt_on_error=1 atexit_sleep_ms=0 "+os.Getenv("GORACE"))
	// All else is as for the test itself, so that nothing is compiled twice.
	cmd := exec.Command("go", "build", "-buildvcs=false", raceFlag(), "-ldflags=-s "+testbuild.LinkerFlag,
		"-o", b.path, "soldoor/cmd/soldoor")
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build soldoor: %w\n%s", err, out)
	}
	return nil
}

// raceFlag gives the race detector to a program if this test has it.
func raceFlag() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprint("-race=", slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}))
}

// Remove deletes the binary.
func (b *Binary) Remove() { _ = os.RemoveAll(b.dir) }
