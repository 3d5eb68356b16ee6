package dropfile

import (
	"slices"
	"strings"
	"testing"

	"soldoor/door/internal/line/linetest"
)

func TestEachFormatGivesItsSecurityLevel(t *testing.T) {
	levels := map[string]int{bbsdev: 50, chain: 50, door32: 20, doorWay: 0, dorinfo: 30, synchronet: 50, wwiv: 50}
	for sample, want := range levels {
		file, err := Read(samplePath(sample), noon())
		linetest.Must(t, err)
		if file.Level != want {
			t.Errorf("%s gives level %d, want %d", sample, file.Level, want)
		}
	}
}

func TestOnlyANumberOrTheWordSysopIsALevel(t *testing.T) {
	const levelLine = 17
	for written, want := range map[string]int{"090": 90, "Sysop": HighestLevel, "cosysop": 0, "": 0, "-1": 0, "9x": 0} {
		lines := sampleLines(t, bbsdev)
		lines[levelLine-1] = written
		file, err := Read(write(t, t.TempDir(), bbsdev, strings.Join(lines, "\r\n")+"\r\n"), noon())
		linetest.Must(t, err)
		if file.Level != want {
			t.Errorf("%q gives level %d, want %d", written, file.Level, want)
		}
	}
}

func TestALineLostOrAddedNeverRaisesTheLevel(t *testing.T) {
	for sample, levelLine := range map[string]int{bbsdev: 17, chain: 11, door32: 8, dorinfo: 11, synchronet: 15} {
		// The level is low enough to pass for a graphics mode, and empty lines hide that one is lost.
		const level = 2
		lines := append(sampleLines(t, sample), "", "")
		lines[levelLine-1] = "2"
		for at := range levelLine {
			lost, added := slices.Delete(slices.Clone(lines), at, at+1), slices.Insert(slices.Clone(lines), at, "")
			for _, shifted := range [][]string{lost, added} {
				file, err := Read(write(t, t.TempDir(), sample, strings.Join(shifted, "\r\n")), noon())
				if err == nil && file.Level > level {
					t.Errorf("%s with %d lines, changed at %d, gives level %d", sample, len(shifted), at+1, file.Level)
				}
			}
		}
	}
}
