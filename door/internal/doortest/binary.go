package doortest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

// A Binary is the soldoor command, built when it is first needed. Keep one for
// a test package, and Remove it in TestMain.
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
	if b.path = filepath.Join(b.dir, "soldoor"); runtime.GOOS == "windows" {
		b.path += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", b.path, "soldoor/cmd/soldoor")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0") // as a release is built
	if out, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build soldoor: %w\n%s", err, out)
	}
	return nil
}

// Remove deletes the binary.
func (b *Binary) Remove() { _ = os.RemoveAll(b.dir) }
