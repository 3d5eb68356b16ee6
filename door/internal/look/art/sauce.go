package art

import (
	"bytes"
	"encoding/binary"
)

const sauceID = "SAUCE00"

// A format is how a file wants to be shown.
type format struct {
	cols int  // 0 if the file does not say
	ice  bool // SGR 5 is a bright background, not blinking
}

// cutSauce takes off the record that an editor may have appended. Its field for
// the file's size is wrong more often than not, so it is not used.
func cutSauce(data []byte) ([]byte, format, error) {
	const (
		dataType, fileType, width, comments, flags = 94, 95, 96, 104, 105 // offsets
		character, lastANSIType                    = 1, 2                 // ASCII, ANSi, ANSiMation
		commentSize                                = 64
	)
	at := bytes.LastIndex(data, []byte(sauceID))
	if at < 0 || len(data)-at <= flags {
		return data, format{}, nil
	}
	data, record := data[:at], data[at:]
	f := format{cols: int(binary.LittleEndian.Uint16(record[width:])), ice: record[flags]&1 != 0}
	switch {
	case record[dataType] > character || record[fileType] > lastANSIType:
		return nil, f, errNotArt
	case f.cols > maxCols:
		return nil, f, errWide
	}
	at -= len("COMNT") + commentSize*int(record[comments])
	if at >= 0 && bytes.HasPrefix(data[at:], []byte("COMNT")) {
		data = data[:at]
	}
	return data, f, nil
}
