//go:build linux

package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// The crowd reads and writes bare descriptors, which no WebSocket library does.

// upgradeRequest asks for what the game's own page gets.
const upgradeRequest = "GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
	"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n" +
	"Sec-WebSocket-Protocol: soldoor-page\r\n\r\n"

const (
	wholeText   = 0x81
	masked      = 0x80
	twoByteSize = 126
)

// A socket takes messages out of a stream.
type socket struct{ unfinished []byte }

// upgrade reads the answer a byte at a time, since messages follow at once.
func upgrade(conn io.ReadWriter) error {
	_, err := io.WriteString(conn, upgradeRequest)
	var answer bytes.Buffer
	for err == nil && !bytes.HasSuffix(answer.Bytes(), []byte("\r\n\r\n")) {
		_, err = io.CopyN(&answer, conn, 1)
	}
	return err
}

// frame makes a message of some text, with a mask of zeros.
func frame(text []byte) []byte {
	head := []byte{wholeText, masked | byte(len(text))}
	if len(text) >= twoByteSize {
		head = binary.BigEndian.AppendUint16([]byte{wholeText, masked | twoByteSize}, uint16(len(text)))
	}
	return append(append(head, 0, 0, 0, 0), text...)
}

// messages returns those that a piece of the stream completes, one after another.
func (s *socket) messages(stream []byte) (output []byte, err error) {
	rest := append(s.unfinished, stream...) //nolint:gocritic // what is left of it goes back below
	for len(rest) >= 2 {
		start, size := 2, int(rest[1])
		if size > twoByteSize {
			return nil, errors.New("the server sent a message of over 64 KB")
		} else if size == twoByteSize && len(rest) >= 4 {
			start, size = 4, int(binary.BigEndian.Uint16(rest[2:]))
		}
		if len(rest) < start+size {
			break
		}
		if rest[0] == wholeText {
			output = append(output, rest[start:start+size]...)
		}
		rest = rest[start+size:]
	}
	s.unfinished = rest
	return output, nil
}
