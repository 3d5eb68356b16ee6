package rlogin

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/line"
)

const maxFieldLen = 255

// No error quotes a field: the first may be a password, and a BBS that is set
// up the wrong way round sends that second.
var (
	errNotRLogin = errors.New("the peer speaks something else; set the BBS to connect by RLogin")
	errLongField = fmt.Errorf("a field is longer than %d bytes", maxFieldLen)
	errNoPlayer  = errors.New("it names no player; set the BBS to send the alias as the server user name")
	errHungUp    = errors.New("the peer hung up before its end")
)

// A hello is what a BBS says of its caller.
type hello struct {
	tag      string // "[TAG]" in upper case, or ""
	alias    string
	terminal line.Terminal
}

// readHello reads NUL, client user, NUL, server user, NUL, terminal/speed, NUL.
func readHello(r io.Reader) (hello, error) {
	if _, err := readField(r, 0); errors.Is(err, errLongField) {
		return hello{}, errNotRLogin
	} else if err != nil {
		return hello{}, err
	}
	var fields [3]string
	for i := range fields {
		var err error
		if fields[i], err = readField(r, maxFieldLen); err != nil {
			return hello{}, err
		}
	}
	var h hello
	player := strings.TrimSpace(clean.ForTerminal(fields[1]))
	h.tag, h.alias = splitTag(player)
	if h.alias == "" {
		return hello{}, errNoPlayer
	}
	terminalType, _, _ := strings.Cut(fields[2], "/")
	h.terminal.SetType(terminalType)
	return h, nil
}

// readField reads a byte at a time, so that keys typed ahead stay unread.
func readField(r io.Reader, limit int) (string, error) {
	var field []byte
	b := make([]byte, 1)
	for {
		_, err := io.ReadFull(r, b)
		switch {
		case errors.Is(err, io.EOF):
			return "", errHungUp
		case err != nil:
			return "", err
		case b[0] == 0:
			return string(field), nil
		case len(field) == limit:
			return "", errLongField
		}
		field = append(field, b[0])
	}
}

func splitTag(player string) (tag, alias string) {
	rest, opened := strings.CutPrefix(player, "[")
	tag, alias, closed := strings.Cut(rest, "]")
	if !opened || !closed {
		return "", player
	}
	if tag = strings.TrimSpace(tag); tag != "" {
		tag = "[" + strings.ToUpper(tag) + "]"
	}
	return tag, strings.TrimSpace(alias)
}
