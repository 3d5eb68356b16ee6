package telnet

import (
	"bytes"
	"fmt"
)

// Commands (RFC 854).
const (
	lowestCommand = 236 // EOF, from RFC 1184
	cmdSE         = 240
	cmdAYT        = 246
	cmdSB         = 250
	cmdWill       = 251
	cmdWont       = 252
	cmdDo         = 253
	cmdDont       = 254
	iac           = 255
)

// Options.
const (
	optBinary = 0
	optEcho   = 1
	optSGA    = 3
	optType   = 24
	optNAWS   = 31
)

const (
	// maxSubnegotiation is the longest one allowed, in bytes between SB and SE.
	maxSubnegotiation = 512
	// keptSubnegotiation holds the longest one that is used: a terminal type.
	keptSubnegotiation = 48
	nawsLen            = 4
)

var errEndless = fmt.Errorf("the caller sent a telnet subnegotiation of over %d bytes", maxSubnegotiation)

// A listener is told of the commands that a parser takes out.
type listener interface {
	command(cmd byte)
	option(verb, opt byte)
	// subnegotiation gets the start of the body, with any IAC as it was sent.
	subnegotiation(opt byte, body []byte)
}

type parserState uint8

const (
	inData parserState = iota
	afterIAC
	afterVerb
	inSub
	afterSubIAC
)

// A parser separates data from commands, wherever the stream is split.
type parser struct {
	state  parserState
	verb   byte
	subLen int // may exceed len(sub)
	sub    [keptSubnegotiation]byte
}

// strip moves the data in buf to its front and returns how much there is.
func (p *parser) strip(buf []byte, to listener) (int, error) {
	n := 0
	for _, b := range buf {
		if p.step(b, to) {
			buf[n] = b
			n++
		}
		if p.subLen > maxSubnegotiation {
			return n, errEndless
		}
	}
	return n, nil
}

// step takes one byte and reports whether it is data.
func (p *parser) step(b byte, to listener) bool {
	switch p.state {
	case inData:
		if b != iac {
			return true
		}
		p.state = afterIAC
	case afterIAC:
		p.state = inData
		switch {
		case b == iac, b < lowestCommand:
			// A stray FF, as a relay may pass on, must not cost the next key.
			return true
		case b == cmdSB:
			p.state = inSub
		case b >= cmdWill:
			p.state, p.verb = afterVerb, b
		default:
			to.command(b)
		}
	case afterVerb:
		p.state = inData
		to.option(p.verb, b)
	case inSub, afterSubIAC:
		p.stepSub(b, to)
	}
	return false
}

func (p *parser) stepSub(b byte, to listener) {
	if b == cmdSE && (p.state == afterSubIAC || p.holdsBareNAWS()) {
		if sub := p.sub[:min(p.subLen-1, len(p.sub))]; len(sub) > 0 {
			to.subnegotiation(sub[0], sub[1:])
		}
		p.state, p.subLen = inData, 0
		return
	}
	if p.subLen < len(p.sub) {
		p.sub[p.subLen] = b
	}
	p.subLen++
	if b == iac && p.state == inSub {
		p.state = afterSubIAC
	} else {
		p.state = inSub
	}
}

// holdsBareNAWS reports whether a whole window size and an IAC have come.
// SyncTERM does not double an FF there, so with 255 rows the closing IAC looks
// like the second of a pair.
func (p *parser) holdsBareNAWS() bool {
	return p.subLen == nawsLen+2 && p.sub[0] == optNAWS && p.sub[nawsLen+1] == iac
}

// windowSize reads the body of a NAWS subnegotiation, with FF doubled or not.
func windowSize(body []byte) (cols, rows int, ok bool) {
	if len(body) > nawsLen {
		body = bytes.ReplaceAll(body, []byte{iac, iac}, []byte{iac})
	}
	if len(body) != nawsLen {
		return 0, 0, false
	}
	return int(body[0])<<8 | int(body[1]), int(body[2])<<8 | int(body[3]), true
}
