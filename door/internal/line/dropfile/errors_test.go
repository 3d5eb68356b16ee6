package dropfile

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func expectRefusal(t *testing.T, path string, parts ...string) {
	t.Helper()
	file, err := Read(path, noon())
	if err == nil {
		t.Fatalf("%s read as %+v, want %q", path, file, parts)
	}
	for _, part := range append(parts, path) {
		if !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			t.Errorf("error %q, want one line with %q", err, part)
		}
	}
}

func TestNoFileToRead(t *testing.T) {
	t.Setenv("BBSDEV_DRP", "")
	dir := t.TempDir()
	expectRefusal(t, "", "$BBSDEV_DRP")
	expectRefusal(t, dir, "holds no drop file")
	expectRefusal(t, filepath.Join(dir, "DOOR.SYS"), "does not exist")
	expectRefusal(t, write(t, dir, "PCBOARD.SYS", "x"), "not named as a drop file")
	expectRefusal(t, write(t, dir, "DOOR.SYS", ""), "line 1:", "ends too soon")
	expectRefusal(t, write(t, dir, "DOOR.SYS", "COM1:\n"+strings.Repeat("x", maxFileSize)), "line 2:", "over 64 KB")
}

func TestGarbledLineIsNamed(t *testing.T) {
	for sample, used := range map[string][]int{
		bbsdev: {1, 6, 7, 8, 11}, chain: {1, 9, 10, 14, 16}, door32: {1, 2, 5, 9, 10, 11},
		doorWay: {4, 5}, dorinfo: {10, 12}, vision3: {4, 18, 20, 26},
	} {
		for _, n := range used {
			for _, garbage := range []string{"lots", "NaN", "2e1", "3,600", "--2", "2 2"} {
				expectRefusal(t, edited(t, sample, edits{n: garbage}), fmt.Sprintf("line %d: expected", n))
			}
		}
	}
	expectRefusal(t, edited(t, bbsdev, edits{1: "2.0"}), "line 1:", "version 1")
	expectRefusal(t, edited(t, door32, edits{6: "", 7: "\x1b"}), "line 6:", "name")
	expectRefusal(t, edited(t, door32, edits{7: strings.Repeat("x", 256)}), "line 7:", "longer")
}

func TestCutFileIsRefusedOrWarnedOfOrReadsTheSame(t *testing.T) {
	for _, sample := range []string{bbsdev, chain, door32, doorWay, dorinfo, vision3} {
		lines, whole := sampleLines(t, sample), mustRead(t, samplePath(sample))
		for n := range lines {
			if sample == vision3 && n == shortDoorSysLines {
				continue // a format of its own
			}
			path := write(t, t.TempDir(), sample, strings.Join(append(lines[:n:n], ""), "\n"))
			if file, err := Read(path, noon()); err != nil {
				expectRefusal(t, path, fmt.Sprintf("line %d: the file ends too soon", n+1))
			} else if file.Name != whole.Name && file.Warnings == nil || secondsLeft(file) != secondsLeft(whole) {
				t.Errorf("%s cut to %d lines: %+v", sample, n, file)
			}
		}
	}
}

// shifts returns copies of lines with up to 13 lines lost or gained at one place.
func shifts(lines []string) map[string][]string {
	all := map[string][]string{}
	for at := range lines {
		for count := 1; count <= 13; count++ {
			all[fmt.Sprintf("%d lost at %d", count, at+1)] = slices.Delete(
				slices.Clone(lines),
				at,
				min(at+count, len(lines)),
			)
			all[fmt.Sprintf("%d gained at %d", count, at+1)] = slices.Insert(
				slices.Clone(lines),
				at,
				make([]string, count)...)
		}
	}
	return all
}

func TestPasswordNeverShows(t *testing.T) {
	for _, password := range []string{"HUNTER2", "4242424"} {
		lines := sampleLines(t, synchronet)
		lines[13] = password
		for shift, shifted := range shifts(lines) {
			for _, ini := range []iniPlace{noINI, iniBeside, iniInNodeFolder} {
				file, err := parse(formatOf("DOOR.SYS"), []byte(strings.Join(shifted, "\n")), ini, noon())
				if said := fmt.Sprint(file, secondsLeft(file), err); strings.Contains(said, password) {
					t.Errorf("%s: %s", shift, said)
				}
			}
		}
	}
}

func TestOneLineOutOfPlaceNeverChangesThePlayerInSilence(t *testing.T) {
	for _, row := range expectedRows(t) {
		sample := row[0]
		kind := formatOf(filepath.Base(sample))
		_, ini := readTerminalINI(filepath.Dir(samplePath(sample)))
		for shift, shifted := range shifts(sampleLines(t, sample)) {
			if !strings.HasPrefix(shift, "1 ") {
				continue
			}
			file, err := parse(kind, []byte(strings.Join(shifted, "\n")+"\n"), ini, noon())
			if err == nil && file.Warnings == nil && (file.Name != row[1] || file.User != row[2]) {
				t.Errorf("%s, %s: read as %q, user %q", sample, shift, file.Name, file.User)
			}
		}
	}
}
