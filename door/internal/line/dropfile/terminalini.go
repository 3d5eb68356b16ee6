package dropfile

import (
	"cmp"
	"os"
	"strconv"
	"strings"

	"soldoor/door/internal/line"
)

// An iniPlace is where terminal.ini was found. Only Synchronet writes that file,
// always in the node's folder, which need not be the drop file's.
type iniPlace uint8

const (
	noINI iniPlace = iota
	iniBeside
	iniInNodeFolder
)

// readTerminalINI counts an unreadable file as empty, since it holds only claims.
func readTerminalINI(dropDir string) ([]byte, iniPlace) {
	path, place := anyCase(dropDir, "terminal.ini"), iniBeside
	if path == "" {
		path, place = anyCase(os.Getenv("SBBSNODE"), "terminal.ini"), iniInNodeFolder
	}
	if path == "" {
		return nil, noINI
	}
	data, _ := readSmall(path)
	return data, place
}

func applyTerminalINI(t *line.Terminal, data []byte) {
	cols, rows := t.Cols, t.Rows
	for _, entry := range splitLines(data) {
		key, value, _ := strings.Cut(entry, "=")
		value = strings.TrimSpace(value)
		cells, err := strconv.Atoi(value)
		isSize := err == nil && cells > 0
		key = strings.ToLower(strings.TrimSpace(key))
		switch {
		case key == "cols" && isSize:
			cols = cells
		case key == "rows" && isSize:
			rows = cells
		case key == "chars":
			t.Charset = cmp.Or(charsetNamed(value), t.Charset)
		}
	}
	t.SetSize(cols, rows)
}
