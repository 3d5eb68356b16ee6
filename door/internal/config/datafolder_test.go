package config

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAFaultIsPassedOverOnlyIfTheDataFolderIsSure(t *testing.T) {
	const refused = ""
	for text, want := range map[string]string{
		"caption = 'x'": "data",
		"caption = 'x'\ndata = 'elsewhere' # mine": "elsewhere",
		"# data = 'old'\n[klassic]\npasses = 3":    "data",
		"data = 'elsewhere'\n[daily\n":             "elsewhere",
		"dta = 'elsewhere'":                        refused,
		"caption = 'x'\nData_Dir = 'elsewhere'":    refused,
		"data = elsewhere":                         refused,
		"data 'elsewhere'":                         refused,
		"\"data\" = 'elsewhere'\n[daily\n":         refused,
		"data = 'one'\ndata = 'two'":               refused,
	} {
		dir := t.TempDir()
		file := filepath.Join(dir, fileName)
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		warned := false
		c, err := LoadPastFault(file, "", func(error) { warned = true })
		if (err != nil) != (want == refused) || warned == (want == refused) {
			t.Errorf("%q: the error is %v, and warned is %v", text, err, warned)
		}
		if err == nil && c.Data != filepath.Join(dir, want) {
			t.Errorf("%q: the data folder is %s", text, c.Data)
		}
	}
}
