//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

func TestDoorThatCannotOpenTellsTheCallerAndTheLog(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ line, config, file, log, want string }{
		"typo":           {"socket", "[classic]\npases = 3", "data/other", "data/soldoor.log", `line 2: unknown key \"pases\"`},
		"no data folder": {"socket", "daily.seed = hunter2", "other", "soldoor.log", "line 1: text needs quotes"},
		"empty database": {"raw telnet", "", "data/soldoor.db", "data/soldoor.log", "is empty"},
		"no deal file":   {"raw telnet", "deal_file = 'gone'", "data/other", "data/soldoor.log", "cannot read deal_file"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := doortest.NewInstallation(t, c.config)
			b.WriteFile(c.file, "")
			l := hostLines[c.line](t)
			n := startDoor(t, b, l, b.WriteDrop(doortest.Drop{Alias: "Ada", Socket: l.handle}), doortest.CP437())
			n.WaitFor("The game cannot start", "soldoor.log")
			if status := n.exitStatus(); status != 1 {
				t.Errorf("exit status %d", status)
			}
			if strings.Contains(string(n.Received()), "hunter2") {
				t.Error("the caller was shown the seed")
			}
			if log, err := os.ReadFile(filepath.Join(b.Dir, c.log)); !strings.Contains(string(log), c.want) {
				t.Errorf("the log has %q (%v)", log, err)
			}
		})
	}
}
