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

// Path returns where the binary is. If a benchmark asks first, it is built as a release
// is, since a test build has quicker timers and may link the C library.
func (b *Binary) Path(t testing.TB) string {
	t.Helper()
	command := testBuild
	if _, isBenchmark := t.(*testing.B); isBenchmark {
		command = releaseBuild
	}
	b.once.Do(func() { b.err = b.build(command) })
	if b.err != nil {
		t.Fatal(b.err)
	}
	return b.path
}

func (b *Binary) build(command func(path string) *exec.Cmd) (err error) {
	if b.dir, err = os.MkdirTemp("", "soldoor-binary"); err != nil {
		return err
	}
	b.path = filepath.Join(b.dir, "soldoor")
	if runtime.GOOS == "windows" {
		b.path += ".exe"
	}
	if out, err := command(b.path).CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build soldoor: %w\n%s", err, out)
	}
	return nil
}

func testBuild(path string) *exec.Cmd {
	// The race detector would go on after a report that nobody reads, and sleep a second at each exit.
	os.Setenv("GORACE", "halt_on_error=1 atexit_sleep_ms=0 "+os.Getenv("GORACE"))
	// All else is as for the test itself, so that nothing is compiled twice.
	return exec.Command("go", "build", "-buildvcs=false", raceFlag(), "-ldflags=-s "+testbuild.LinkerFlag,
		"-o", path, "soldoor/cmd/soldoor")
}

func releaseBuild(path string) *exec.Cmd {
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, "soldoor/cmd/soldoor")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	return cmd
}

// raceFlag gives the race detector to a program if this test has it.
func raceFlag() string {
	info, _ := debug.ReadBuildInfo()
	return fmt.Sprint("-race=", slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}))
}

// Remove deletes the binary.
func (b *Binary) Remove() { _ = os.RemoveAll(b.dir) }
