package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestAReleaseDescribesItselfWithTheMainWaysIn(t *testing.T) {
	for file, description := range map[string]string{
		"../../.goreleaser.yaml":         `description: \|-\s+.*`,
		"release/debian/soldoor.service": `Description=.*`,
		"release/FILE_ID.DIZ":            `(?s).*`,
	} {
		text, err := os.ReadFile(file)
		must(t, err)
		words := regexp.MustCompile(description).FindString(string(text))
		for _, way := range []string{"web", "telnet", "SSH"} {
			if !strings.Contains(words, way) {
				t.Errorf("%s does not name %s in %q", file, way, words)
			}
		}
	}
}
