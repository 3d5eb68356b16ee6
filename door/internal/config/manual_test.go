package config

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func TestTheManualHasEveryKeyWithItsDefaultAndRange(t *testing.T) {
	page, err := os.ReadFile("../../../docs/sysop.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "\n## sysop.toml")
	section, _, _ = strings.Cut(section, "\n## ")
	rows := strings.Split(section, "\n| `")[1:]

	c := Default()
	c.Data = "data" // what a file without the key gets
	fields := c.fields()
	if len(rows) != len(fields) {
		t.Fatalf("the manual has %d keys, not %d", len(rows), len(fields))
	}
	for i, f := range fields {
		wanted := []string{fmt.Sprintf("| `%s` | `%v` |", f.key, f.value)}
		switch v := f.value.(type) {
		case number:
			wanted = append(wanted, fmt.Sprintf(" %d to %d", v.least, v.most))
		case choice:
			wanted = append(wanted, v.options...)
		}
		for _, text := range wanted {
			if row := "| `" + rows[i]; !strings.Contains(row, text) {
				t.Errorf("%q lacks %q", row, text)
			}
		}
	}
}
