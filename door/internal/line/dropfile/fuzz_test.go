package dropfile

import (
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/line/linetest"
)

func FuzzDropFile(f *testing.F) {
	paths, err := filepath.Glob("testdata/hosts/*/*")
	linetest.Must(f, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		linetest.Must(f, err)
		f.Add(string(data), uint8(formatOf(filepath.Base(path))), uint8(13))
	}
	sentence := regexp.MustCompile(`^line [1-9]\d*: [ -~]+$`)
	f.Fuzz(func(t *testing.T, text string, kind, at uint8) {
		read := func(text string) (File, error) {
			if format(kind) == unknownFormat || int(kind) >= len(formats) {
				var file File
				applyTerminalINI(&file.Terminal, []byte(text))
				file.Name, file.RealName = "terminal", "ini"
				return file, nil
			}
			return parse(format(kind), []byte(text), iniPlace(at%3), time.Unix(1e9, 0))
		}
		file, err := read(text)
		if err == nil {
			checkFile(t, file)
		} else if !sentence.MatchString(err.Error()) {
			t.Fatalf("error %q", err)
		}

		// The rest edits lines, which is simple only in plain LF or CRLF text.
		lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
		if lf := strings.Join(lines, "\n"); strings.ContainsAny(lf, "\r\x00") || strings.Contains(lf, "\xfe") {
			return
		}
		for _, end := range []string{"\n", "\r\n", "\r"} {
			if other, otherErr := read(
				strings.Join(lines, end),
			); !reflect.DeepEqual(other, file) ||
				(otherErr == nil) != (err == nil) {
				t.Fatalf("%+v (%v), but with line end %q %+v (%v)", file, err, end, other, otherErr)
			}
		}
		const secret = "HUNTER2"
		shifted := slices.Insert(slices.Clone(lines), int(at)%len(lines), secret)
		if _, err := read(
			strings.Join(shifted, "\n"),
		); err != nil &&
			strings.Contains(strings.ToUpper(err.Error()), secret) {
			t.Fatalf("error %q quotes the file", err)
		}
		if file.Format == "DOOR.SYS" && lines[13] != "" {
			lines[13] = secret
			if other, _ := read(strings.Join(lines, "\n")); !reflect.DeepEqual(other, file) {
				t.Fatalf("the password shows: %+v, then %+v", file, other)
			}
		}
	})
}

func checkFile(t *testing.T, file File) {
	t.Helper()
	linetest.CheckTerminal(t, file.Terminal)
	for _, text := range []string{file.Name, file.FormerName, file.RealName, file.User, file.Node} {
		linetest.CheckText(t, text)
	}
	badTime := file.TimeLeft != nil && (*file.TimeLeft < 0 || *file.TimeLeft > maxTimeLeft)
	if file.Name == "" || file.RealName == "" || badTime || file.Socket < 0 || file.RawTelnet && file.Socket == 0 {
		t.Fatalf("accepted as %+v", file)
	}
}
