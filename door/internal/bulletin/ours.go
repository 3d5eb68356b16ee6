package bulletin

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"soldoor/door/internal/files"
)

// A bulletin is known by its shape, which every release has kept, so there is no list of them to lose or to share
// between nodes. A text ends with a rule that holds the game's name and the date.
var (
	colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)
	footer     = regexp.MustCompile(`^[=─][=─] .* [=─]+ \d\d? [A-Z][a-z]+ \d+ [=─][=─]$`)
)

const (
	textRows = 22
	// largestBulletin is far above any that the game writes.
	largestBulletin = 4 << 20
)

// pageMarks are all in the game's web page.
var pageMarks = []string{
	`<link rel="icon" href="data:,">`,
	": scores</title>",
	"style-src 'unsafe-inline'; img-src data:",
}

// isOurs reports whether the game may replace a file with this content.
func isOurs(name, content string) bool {
	if strings.Trim(content, "\x00") == "" {
		return true // as a power cut leaves one, and with nothing to lose
	}
	if name == scoresPage {
		for _, mark := range pageMarks {
			if !strings.Contains(content, mark) {
				return false
			}
		}
		return true
	}
	rows := strings.Split(strings.TrimSuffix(content, "\r\n"), "\r\n")
	last := colourCode.ReplaceAllString(files.DecodeLine(rows[len(rows)-1]), "")
	return len(rows) == textRows && footer.MatchString(last)
}

// readOurs returns what a bulletin holds now, which is nothing if it is missing. An error is for a file that must be
// left alone, and is worded for the sysop.
func readOurs(path string) (string, error) {
	const cure = "so it is left alone and that bulletin is not written; move it, or set another dir under [bulletins]"
	var content []byte
	info, err := os.Lstat(path)
	if err != nil {
		return "", nil //nolint:nilerr // the writing will report a fault of the folder
	}
	plainFile := info.Mode().IsRegular() && info.Size() <= largestBulletin
	if plainFile {
		content, err = os.ReadFile(path)
	}
	switch {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", fmt.Errorf("%s cannot be read (%w), %s", path, files.Reason(err), cure)
	case !plainFile || !isOurs(filepath.Base(path), string(content)):
		return "", fmt.Errorf("%s was not written by the game, %s", path, cure)
	}
	return string(content), nil
}

// Warnings names the files in a folder that stand where the game would put a bulletin.
func Warnings(dir string, inLeague bool) (warnings []string) {
	names := ownFileNames()
	if inLeague {
		names = append(names, leagueFileNames()...)
	}
	for _, name := range names {
		if _, err := readOurs(filepath.Join(dir, name)); err != nil {
			warnings = append(warnings, err.Error())
		}
	}
	return warnings
}
