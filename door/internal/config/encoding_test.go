package config

import (
	"strings"
	"testing"
)

func TestAValueThatIsNotUTF8IsRefusedByItsLine(t *testing.T) {
	for text, line := range map[string]string{
		"# Windows-1252\r\nname = \"Caf\xe9 M\xfcller\"\r\n":     "2",
		"name = 'Caf\x82' # CP437":                               "1",
		"name = 'No. #1 Caf\xe9'":                                "1",
		"# caf\xe9\n\n[daily]\nseed = 'secr\xe8te'":              "4",
		"[accounts]\nreserved = [\n'root', # \xe9\n'Zo\xeb',\n]": "4",
		"name = \"\"\"\nCaf\xe9\"\"\"":                           "2",
		"n\xe4me = 'x'":                                          "1",
	} {
		file := write(t, t.TempDir(), fileName, text)
		got := refusal(t, file)
		if !strings.HasPrefix(got, file+" line "+line+": ") || !strings.Contains(got, "save the file as UTF-8") {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestACommentMayBeInAnyEncoding(t *testing.T) {
	got := load(t, t.TempDir(), "# \xc9\xcd\xbb Caf\xe9 \x05 \x93\r\nname = 'Café' # M\xfcller's\r\n")
	if got.Name != "Café" {
		t.Errorf("the name is %q", got.Name)
	}
}
