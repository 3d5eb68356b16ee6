package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"soldoor/engine/files"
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
var asTOML = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x03", "♥", "\x04", "♦", "\x05", "♣", "\x06", "♠")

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

func decodeText(raw string) string {
	// DOS editors end a file with ^Z, and XMODEM pads it with more.
	lines := strings.Split(strings.TrimRight(raw, "\x1a\x00 \t\r\n")+"\n", "\n")
	for i, line := range lines {
		lines[i] = files.DecodeLine(line)
	}
	return asTOML.Replace(strings.Join(lines, "\n"))
}
