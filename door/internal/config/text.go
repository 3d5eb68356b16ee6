package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"

	"soldoor/door/internal/files"
)

// open refuses what cannot be a text file of that size.
func open(file string, mostMegabytes int64) (*os.File, error) {
	switch info, err := os.Stat(file); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder, not a file")
	case info.Size() > mostMegabytes<<20:
		return nil, fmt.Errorf("it is larger than %d MB", mostMegabytes)
	}
	return os.Open(file)
}

// asTOML evens out line ends, and reads the suit symbols of DOS editors.
var asTOML = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n",
	"\ufeff", "",
	"\x03", "♥", "\x04", "♦", "\x05", "♣", "\x06", "♠",
)

// readText returns sysop.toml as UTF-8 with LF line ends, whichever editor saved it.
func readText(file string) (string, error) {
	f, err := open(file, 1)
	if err != nil {
		return "", err
	}
	defer f.Close()
	raw, err := io.ReadAll(files.NewReader(io.LimitReader(f, 1<<20))) // a device has no size
	return decodeText(string(raw)), err
}

// notUTF8 stands for bytes whose encoding cannot be told: é in Windows-1252 is Θ in CP437. It is a noncharacter, so
// no text has it, and TOML takes it in a comment.
const notUTF8 = "\uffff"

const notUTF8Cure = "this line has characters that are not UTF-8, so they cannot be told for sure; " +
	"save the file as UTF-8"

func decodeText(raw string) string {
	// DOS editors end a file with ^Z, and XMODEM pads it with more.
	return asTOML.Replace(strings.ToValidUTF8(strings.TrimRight(raw, "\x1a\x00 \t\r\n")+"\n", notUTF8))
}

// lineNotUTF8 returns the first line that has such bytes outside a comment, or 0.
func lineNotUTF8(text string) int {
	if !strings.Contains(text, notUTF8) {
		return 0
	}
	for _, at := range stringOrComment.FindAllStringIndex(text, -1) {
		token := text[at[0]:at[1]]
		if before, _, found := strings.Cut(token, notUTF8); found && token[0] != '#' {
			return 1 + strings.Count(text[:at[0]]+before, "\n")
		}
	}
	return 0
}

var stringOrComment = regexp.MustCompile(`#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\n])*"|'[^'\n]*'|` + notUTF8)
