//go:build unix

package bulletin

import (
	"os"
	"syscall"
	"testing"
)

// This is not parallel, since the umask is the whole process's.
func TestAnyoneMayReadTheBulletinsWhateverTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o007))
	s := newSite(t, christmas)
	k := s.keep(s.read)
	must(t, k.Write())
	must(t, os.Chmod(s.path("daily.asc"), 0o660)) // as an earlier release left it
	must(t, k.Write())
	wanted := map[string]os.FileMode{"": 0o775, "summary.ans": 0o664, "scores.html": 0o664, "daily.asc": 0o664}
	for name, want := range wanted {
		info, err := os.Stat(s.path(name))
		must(t, err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%q has the mode %o, want %o", name, got, want)
		}
	}
}
