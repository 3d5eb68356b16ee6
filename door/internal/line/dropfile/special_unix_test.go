//go:build unix

package dropfile

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"soldoor/door/internal/line/linetest"
)

func TestPipesAndDevicesAreNotOpened(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "DOOR.SYS")
	linetest.Must(t, unix.Mkfifo(fifo, 0o600))
	expectRefusal(t, fifo, "a pipe or a device")
	expectRefusal(t, os.DevNull, "a pipe or a device")
	expectRefusal(t, filepath.Dir(fifo), "holds no drop file")
}
