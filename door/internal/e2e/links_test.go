package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	manualLink  = regexp.MustCompile(`\]\(([^):]+)\)|<img src="([^"]+)"`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\p{L}\d -]`)
)

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	t.Parallel()
	pages, _ := filepath.Glob("../../../docs/*.md")
	for _, page := range append(pages, "../../../README.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range manualLink.FindAllStringSubmatch(string(text), -1) {
			link := match[1] + match[2]
			if !leadsSomewhere(page, link) {
				t.Errorf("%s: %s leads nowhere", filepath.Base(page), link)
			}
		}
	}
}

func leadsSomewhere(page, link string) bool {
	file, anchor, _ := strings.Cut(link, "#")
	if file != "" {
		page = filepath.Join(filepath.Dir(page), file)
	}
	if anchor == "" {
		_, err := os.Stat(page)
		return err == nil
	}
	text, _ := os.ReadFile(page) // a missing page has no headings
	return slices.ContainsFunc(heading.FindAllStringSubmatch(string(text), -1), func(match []string) bool {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		return strings.ReplaceAll(words, " ", "-") == anchor
	})
}
