package dropfile

import (
	"cmp"
	"strconv"
	"strings"

	"soldoor/door/internal/line"
)

// readTerminalINI returns the file that Synchronet, and no other host, puts
// beside a drop file. It holds only hints, so an unreadable one counts as empty.
func readTerminalINI(dir string) (data []byte, found bool) {
	path := anyCase(dir, "terminal.ini")
	if path == "" {
		return nil, false
	}
	data, _ = readSmall(path)
	return data, true
}

func applyTerminalINI(t *line.Terminal, data []byte) {
	cols, rows := t.Cols, t.Rows
	for _, entry := range splitLines(data) {
		key, value, _ := strings.Cut(entry, "=")
		value = strings.TrimSpace(value)
		cells, err := strconv.Atoi(value)
		isSize := err == nil && cells > 0
		switch key = strings.ToLower(strings.TrimSpace(key)); {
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
