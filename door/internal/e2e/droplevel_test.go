//go:build unix

package e2e

import (
	"regexp"
	"testing"

	"soldoor/door/internal/doortest"
)

func TestCheckShowsADropFilesLevel(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	drop := b.WriteDrop(doorAda)
	for flag, want := range map[string]string{"--json=false": `level +50\n`, "--json": `"level": 50,`} {
		out, err := b.Command(binary, "check", drop, flag).Output()
		hostMust(t, err)
		if !regexp.MustCompile(want).Match(out) {
			t.Errorf("check %s lacks %s:\n%s", flag, want, out)
		}
	}
}
