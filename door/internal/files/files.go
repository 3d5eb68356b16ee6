// Package files turns what people's editors and BBSes write into UTF-8, and
// words a file's faults.
package files

import (
	"errors"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader drops a byte-order mark, and turns UTF-16 that has one into UTF-8.
// All other bytes pass as they are, for [DecodeLine].
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// DecodeLine reads what is not UTF-8 as CP437. It takes a line or a field, not
// a file, because a DOS editor or a BBS may have written only that part.
func DecodeLine(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	text, _ := charmap.CodePage437.NewDecoder().String(raw) // every byte has a meaning
	return text
}

// Reason drops an error's operation and path, for a sentence that gives its own.
func Reason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
