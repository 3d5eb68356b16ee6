package dropfile

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/linetest"
)

const (
	bbsdev     = "bbsdev/BBSDEV.DRP"
	chain      = "vision3-chain/CHAIN.TXT"
	door32     = "mystic-door32/door32.sys"
	doorWay    = "doorway/DOOR.SYS"
	dorinfo    = "enigma-dorinfo/DORINFO1.DEF"
	synchronet = "synchronet-52/DOOR.SYS"
	vision3    = "vision3-doorsys/DOOR.SYS"
	wwiv       = "wwiv-door32/door32.sys"
)

func noon() time.Time { return time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC) }

func samplePath(sample string) string { return filepath.Join("testdata", "hosts", sample) }

func expectedRows(t *testing.T) [][]string {
	t.Helper()
	f, err := os.Open(samplePath("expected.tsv"))
	linetest.Must(t, err)
	defer f.Close()
	r := csv.NewReader(f)
	r.Comma = '\t'
	rows, err := r.ReadAll()
	linetest.Must(t, err)
	return rows[1:]
}

func sampleLines(t *testing.T, sample string) []string {
	t.Helper()
	data, err := os.ReadFile(samplePath(sample))
	linetest.Must(t, err)
	return strings.Split(
		strings.TrimSuffix(strings.ReplaceAll(strings.TrimSuffix(string(data), dosEOF), "\r", ""), "\n"),
		"\n",
	)
}

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	path := filepath.Join(dir, filepath.Base(name))
	linetest.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// edits gives new text for lines, by number.
type edits map[int]string

// edited writes a changed copy of a sample, alone in a folder.
func edited(t *testing.T, sample string, changes edits) string {
	t.Helper()
	lines := sampleLines(t, sample)
	for n, text := range changes {
		lines[n-1] = text
	}
	return write(t, t.TempDir(), sample, strings.Join(lines, "\r\n")+"\r\n")
}

func mustRead(t *testing.T, path string) File {
	t.Helper()
	file, err := Read(path, noon())
	linetest.Must(t, err)
	return file
}

func secondsLeft(file File) string {
	if file.TimeLeft == nil {
		return ""
	}
	return strconv.Itoa(int(file.TimeLeft.Seconds()))
}

func TestSamples(t *testing.T) {
	for _, row := range expectedRows(t) {
		path := samplePath(row[0])
		for _, given := range []string{path, filepath.Dir(path)} {
			file := mustRead(t, given)
			got := []string{
				file.Name,
				file.User,
				secondsLeft(file),
				strconv.FormatBool(file.Terminal.Graphics == line.GraphicsANSI),
			}
			if !slices.Equal(got, row[1:5]) || file.Path != path {
				t.Errorf("%s: read %s as %q, want %q", given, file.Path, got, row[1:5])
			}
			if odd := row[0] == "gamesrv-32/DOOR.SYS" ||
				row[0] == "shifted-tail/DOOR.SYS"; odd != (len(file.Warnings) > 0) {
				t.Errorf("%s: the warnings are %q", given, file.Warnings)
			}
		}
	}
}

func TestWhatElseSamplesSay(t *testing.T) {
	for sample, want := range map[string]string{
		bbsdev:                         "BBSDEV.DRP|Zoë|3|80x24 utf-8|0 false",
		chain:                          "CHAIN.TXT|Zoë Łucja Testperson||80x25 |0 false",
		door32:                         "DOOR32.SYS|Pat Example|3|0x0 |0 false",
		doorWay:                        "DOOR.SYS (DoorWay)|Pat Example||0x0 |0 false",
		dorinfo:                        "DORINFOx.DEF|Card||0x0 |0 false",
		vision3:                        "DOOR.SYS|Zoë Łucja Testperson|1|0x0 |0 false",
		wwiv:                           "DOOR32.SYS|Pat Example|3|0x0 |7 true",
		"synchronet-31/DOOR.SYS":       "DOOR.SYS|Card Shark|1|80x25 utf-8|0 false",
		"synchronet-socket/DOOR32.SYS": "DOOR32.SYS|Zoë Testperson|1|80x25 cp437|11 false",
		"enigma-door32/door32.sys":     "DOOR32.SYS|Zoë ?ucja Testperson|1|0x0 |0 false",
	} {
		f := mustRead(t, samplePath(sample))
		got := fmt.Sprintf("%s|%s|%s|%dx%d %s|%d %v",
			f.Format, f.RealName, f.Node, f.Terminal.Cols, f.Terminal.Rows, f.Terminal.Charset, f.Socket, f.RawTelnet)
		if got != want {
			t.Errorf("%s:\n got %s\nwant %s", sample, got, want)
		}
	}
}

func TestDeviations(t *testing.T) {
	name := func(f File) string { return f.Name }
	user := func(f File) string { return f.User }
	socket := func(f File) string { return strconv.Itoa(f.Socket) }
	ansi := func(f File) string { return strconv.FormatBool(f.Terminal.Graphics != line.GraphicsNone) }
	for about, c := range map[string]struct {
		sample  string
		changes edits
		field   func(File) string
		want    string
	}{
		"seconds stop at 32767":      {vision3, edits{18: "32767", 19: "1440"}, secondsLeft, "86400"},
		"32767 seconds, 255 minutes": {vision3, edits{18: "32767"}, secondsLeft, "32767"},
		"seconds wrap":               {vision3, edits{18: "-29536", 19: "600"}, secondsLeft, "36000"},
		"time overdrawn":             {vision3, edits{18: "-5"}, secondsLeft, "0"},
		"no time left":               {vision3, edits{18: "0"}, secondsLeft, "0"},
		"minutes alone":              {vision3, edits{18: "", 19: "30"}, secondsLeft, "1800"},
		"time not said":              {door32, edits{9: ""}, secondsLeft, ""},
		"endless time":               {door32, edits{9: "99999999999999999999"}, secondsLeft, "31622400"},
		"decimals":                   {chain, edits{16: "   3599.75"}, secondsLeft, "3599"},
		"deadline":                   {bbsdev, edits{11: "2030-01-31T12:45:00Z"}, secondsLeft, "2700"},
		"deadline past":              {bbsdev, edits{11: "2030-01-31T11:00:00Z"}, secondsLeft, "0"},
		"later minor version":        {bbsdev, edits{1: "1.7"}, name, "Zoë"},
		"padded user":                {door32, edits{5: " 0012.00 "}, user, "12"},
		"long user":                  {door32, edits{5: "9007199254740993"}, user, "9007199254740993"},
		"no user":                    {door32, edits{5: "-1"}, user, ""},
		"no alias":                   {door32, edits{7: " "}, name, "Pat Example"},
		"no alias in DOOR.SYS":       {vision3, edits{36: ""}, name, "Zoë Łucja Testperson"},
		"controls in a name":         {door32, edits{7: "\x1b[31mA\rc\x1ae\x05"}, name, "Ace"},
		"CP437 beside UTF-8":         {door32, edits{6: "Zoë", 7: "\x85 la Zo\x89\xa0"}, name, "à la Zoëá"},
		"one-word name":              {dorinfo, edits{8: ""}, name, "Card"},
		"name like a port":           {doorWay, edits{1: "Com64 Fan"}, name, "Com64 Fan"},
		"COM0 is not local":          {vision3, edits{1: "COM0:"}, ansi, "true"},
		"port with no colon":         {vision3, edits{1: "COM1"}, name, "Card Shark"},
		"RIP":                        {vision3, edits{20: "rip"}, ansi, "true"},
		"NG":                         {vision3, edits{20: "NG"}, ansi, "false"},
		"7E":                         {vision3, edits{20: "7E"}, ansi, "false"},
		"monochrome":                 {doorWay, edits{5: "M"}, ansi, "false"},
		"DORINFO without ANSI":       {dorinfo, edits{10: "0"}, ansi, "false"},
		"CHAIN without ANSI":         {chain, edits{14: "0"}, ansi, "false"},
		"BBSDEV without ANSI":        {bbsdev, edits{8: "N"}, ansi, "false"},
		"DOOR.SYS socket":            {vision3, edits{1: "COM0:SOCKET12"}, socket, "12"},
		"DOOR.SYS stdio":             {vision3, edits{1: "COM0:STDIO"}, socket, "0"},
		"BBSDEV socket":              {bbsdev, edits{2: "socket", 3: "9"}, socket, "9"},
		"Talisman's handle":          {door32, edits{1: "0", 2: "8"}, socket, "0"},
		"serial handle":              {wwiv, edits{1: "1"}, socket, "0"},
		"unsigned -1":                {door32, edits{2: "18446744073709551615"}, socket, "0"},
	} {
		file, err := Read(edited(t, c.sample, c.changes), noon())
		if got := c.field(file); err != nil || got != c.want {
			t.Errorf("%s: %q (%v), want %q", about, got, err, c.want)
		}
	}
}

func TestWaysToSaveAFile(t *testing.T) {
	utf16 := func(order unicode.Endianness) func([]string) string {
		return func(lines []string) string {
			text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.Join(lines, "\r\n") + "\r\n")
			linetest.Must(t, err)
			return text
		}
	}
	joined := func(before, between, after string) func([]string) string {
		return func(lines []string) string { return before + strings.Join(lines, between) + after }
	}
	for way, save := range map[string]func([]string) string{
		"no last line end":  joined("", "\n", ""),
		"lone CR":           joined("", "\r", "\r"),
		"lone CR, then LF":  joined("", "\r", "\r\n"),
		"CR CR LF":          joined("", "\r\r\n", "\r\r\n"),
		"LF CR":             joined("", "\n\r", "\n\r"),
		"Ctrl-Z":            joined("", "\r\n", "\x1a"),
		"junk after Ctrl-Z": joined("", "\r\n", "\r\n\x1aold\r\nsector"),
		"padded":            joined("  ", " \t\x00\r\n  ", " \r\n\x00\x00"),
		"byte-order mark":   joined("\ufeff", "\r\n", "\r\n"),
		"UTF-16 LE":         utf16(unicode.LittleEndian),
		"UTF-16 BE":         utf16(unicode.BigEndian),
	} {
		for _, sample := range []string{bbsdev, chain, door32, doorWay, dorinfo, vision3} {
			want := mustRead(t, samplePath(sample))
			want.Path = write(t, t.TempDir(), sample, save(sampleLines(t, sample)))
			if got, err := Read(want.Path, noon()); !reflect.DeepEqual(got, want) {
				t.Errorf("%s, %s: %+v (%v)", sample, way, got, err)
			}
		}
	}
}

func TestTerminalINI(t *testing.T) {
	path := edited(t, synchronet, nil)
	write(t, filepath.Dir(path), "TERMINAL.INI", "cols = 40\r\nrows=lots\r\nchars=US-ASCII\r\n")
	file := mustRead(t, path)
	want := line.Terminal{Cols: 40, Graphics: line.GraphicsANSI, Charset: line.CharsetASCII}
	if file.Terminal != want || file.Name != "Card Shark" {
		t.Errorf("read %+v", file)
	}
}

func TestTerminalINIInTheNodesFolder(t *testing.T) {
	t.Setenv("SBBSNODE", filepath.Dir(samplePath(synchronet)))
	file := mustRead(t, edited(t, synchronet, edits{36: "Sharky"}))
	if file.Name != "Card Shark" || file.FormerName != "Sharky" || file.Terminal.Cols != 80 {
		t.Errorf("read %+v", file)
	}
	if file := mustRead(t, samplePath(synchronet)); file.FormerName != "" {
		t.Errorf("a caller who was never named by a chat handle has the former name %q", file.FormerName)
	}
}

func TestOddSecondHalfOfDoorSys(t *testing.T) {
	const realName, alias = "Zoë Łucja Testperson", "Card Shark"
	whole := sampleLines(t, vision3)
	for about, c := range map[string]struct {
		lines         []string
		name, warning string
	}{
		"55 lines":    {append(whole[:52:52], "a", "b", "c"), alias, ""},
		"31 lines":    {whole[:31], realName, ""},
		"a remark":    {append(whole[:31:31], "; made by a BBS"), realName, "has 32 lines"},
		"36 lines":    {whole[:36], realName, "has 36 lines"},
		"37 lines":    {whole[:37], alias, "may not be the alias"},
		"a line lost": {slices.Delete(slices.Clone(whole), 32, 33), realName, "missing or extra"},
	} {
		file := mustRead(t, write(t, t.TempDir(), vision3, strings.Join(c.lines, "\r\n")))
		warned := strings.Join(file.Warnings, "")
		if file.Name != c.name || !strings.Contains(warned, c.warning) ||
			strings.Contains(warned, "DOOR32.SYS") != (c.warning != "") {
			t.Errorf("%s: %q, with the warning %q", about, file.Name, warned)
		}
	}
}

func TestFindingTheFile(t *testing.T) {
	dir := t.TempDir()
	put := func(sample, name string, age time.Duration) string {
		path := write(t, dir, name, strings.Join(sampleLines(t, sample), "\n"))
		linetest.Must(t, os.Chtimes(path, noon(), noon().Add(-age)))
		return path
	}
	finds := func(given, want string) {
		t.Helper()
		// Folded, for file systems that ignore case.
		if got := mustRead(t, given).Path; !strings.EqualFold(got, want) {
			t.Errorf("%q found %s, want %s", given, got, want)
		}
	}
	put(bbsdev, "BBSDEV.DRP", time.Hour)
	finds(dir, put(dorinfo, "dorinfo12.def", time.Minute))
	finds(dir, put(door32, "door32.sys", time.Minute))
	put(chain, "CHAIN.TXT", time.Minute)
	finds(dir, filepath.Join(dir, "door32.sys"))
	finds(filepath.Join(dir, "DOOR32.SYS"), filepath.Join(dir, "door32.sys"))

	announced := put(bbsdev, "node3.txt", 0)
	t.Setenv("BBSDEV_DRP", announced)
	finds("", announced)
}
