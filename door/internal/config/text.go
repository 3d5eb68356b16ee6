package config

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// readText returns a file as UTF-8 with LF line ends, whichever editor saved it.
func readText(file string, mostMegabytes int) (string, error) {
	f, err := os.Open(file)
	if err != nil {
		return "", withoutPath(err)
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return "", errors.New("it is a folder, not a file")
	}
	data, err := io.ReadAll(io.LimitReader(f, int64(mostMegabytes)<<20+1))
	if err != nil {
		return "", withoutPath(err)
	}
	if len(data) > mostMegabytes<<20 {
		return "", fmt.Errorf("it is larger than %d MB", mostMegabytes)
	}
	return decodeText(data), nil
}

// withoutPath keeps the file's name from appearing twice in a sentence.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func decodeText(data []byte) string {
	if order := utf16Order(data); order != nil {
		units := make([]uint16, len(data)/2)
		for i := range units {
			units[i] = order.Uint16(data[2*i:])
		}
		data = []byte(string(utf16.Decode(units)))
	}
	// DOS editors end a file with ^Z, and XMODEM pads it with more.
	raw := strings.TrimRight(string(data), "\x1a\x00 \t\r\n") + "\n"
	raw = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(raw)
	suits := strings.NewReplacer("\x03", "♥", "\x04", "♦", "\x05", "♣", "\x06", "♠")

	// Each line is judged alone: a DOS editor may have changed just one.
	var text strings.Builder
	for line := range strings.Lines(raw) {
		line = strings.TrimLeft(line, "\ufeff")
		if !utf8.ValidString(line) {
			line, _ = charmap.CodePage437.NewDecoder().String(line) // every byte has a meaning
		}
		text.WriteString(suits.Replace(line))
	}
	return text.String()
}

// utf16Order returns nil unless data is UTF-16. Without a byte-order mark the
// sign is the zero half of every ASCII character.
func utf16Order(data []byte) binary.ByteOrder {
	var zeros [2]int
	for i, b := range bytes.TrimRight(data, "\x00") {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		return binary.BigEndian
	case zeros[1] > len(data)/8 && zeros[1] > zeros[0]:
		return binary.LittleEndian
	case zeros[0] > len(data)/8:
		return binary.BigEndian
	}
	return nil
}
