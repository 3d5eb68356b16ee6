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
	fields := c.fields()
	if len(rows) != len(fields) {
		t.Fatalf("the manual has %d keys, not %d", len(rows), len(fields))
	}
	for i, f := range fields {
		wanted := append(strings.Fields(f.tag.Get("oneof")), f.tag.Get("range"), fmt.Sprintf("| `%s` | `%s` |", f.key(), format(f.value)))
		for _, text := range wanted {
			if row := "| `" + rows[i]; !strings.Contains(row, text) {
				t.Errorf("%q lacks %q", row, text)
			}
		}
	}
}
