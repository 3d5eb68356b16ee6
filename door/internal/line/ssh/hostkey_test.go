package ssh

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"soldoor/door/internal/line/linetest"
)

func TestServersShareOnePrivateKey(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "key")
	var starts sync.WaitGroup
	servers, errs := make([]*Server, 8), make([]error, 8)
	for i := range servers {
		starts.Go(func() { servers[i], errs[i] = NewServer(path) })
	}
	starts.Wait()
	later, err := NewServer(path)
	linetest.Must(t, err)
	for i, s := range servers {
		linetest.Must(t, errs[i])
		if s.Fingerprint() != later.Fingerprint() {
			t.Errorf("keys %s and %s", s.Fingerprint(), later.Fingerprint())
		}
	}
	files, err := os.ReadDir(filepath.Dir(path))
	linetest.Must(t, err)
	info, err := os.Stat(path)
	linetest.Must(t, err)
	if len(files) != 1 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("files %v, mode %v", files, info.Mode())
	}
}

func TestDamagedKeyIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	linetest.Must(t, os.WriteFile(path, []byte("half a key"), 0o600))
	if _, err := NewServer(path); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("error %v", err)
	}
	if data, _ := os.ReadFile(path); string(data) != "half a key" {
		t.Errorf("the file now holds %q", data)
	}
}
