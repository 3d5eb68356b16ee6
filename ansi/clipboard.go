package ansi

import "encoding/base64"

// Clipboard appends a request (OSC 52) that the terminal copy text to its
// clipboard. Do not send it to BBS terminals: some would print it.
func Clipboard(dst []byte, text string) []byte {
	dst = append(dst, "\x1b]52;c;"...)
	dst = base64.StdEncoding.AppendEncode(dst, []byte(text))
	return append(dst, '\a')
}
