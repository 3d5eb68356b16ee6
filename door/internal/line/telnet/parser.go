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
	nawsLen           = 4
)

var errEndless = fmt.Errorf("the caller sent a telnet subnegotiation of over %d bytes", maxSubnegotiation)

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
	to    negotiator
	state parserState
	verb  byte
	sub   []byte // the subnegotiation so far
}

// strip answers the commands in buf, and returns the data, moved to its front.
func (p *parser) strip(buf []byte) ([]byte, error) {
	data := buf[:0]
	for _, b := range buf {
		if p.step(b) {
			data = append(data, b)
		}
		if len(p.sub) > maxSubnegotiation {
			return data, errEndless
		}
	}
	return data, p.to.flush()
}

// step takes one byte and reports whether it is data.
func (p *parser) step(b byte) bool {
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
		case b == cmdAYT:
			p.to.reply([]byte(aytReply)...)
		}
	case afterVerb:
		p.state = inData
		p.to.option(p.verb, b)
	case inSub, afterSubIAC:
		p.stepSub(b)
	}
	return false
}

func (p *parser) stepSub(b byte) {
	if b == cmdSE && (p.state == afterSubIAC || p.holdsBareNAWS()) {
		if sub := p.sub[:len(p.sub)-1]; len(sub) > 0 {
			p.to.subnegotiation(sub[0], sub[1:])
		}
		p.state, p.sub = inData, nil
		return
	}
	p.sub = append(p.sub, b)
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
	return len(p.sub) == nawsLen+2 && p.sub[0] == optNAWS && p.sub[nawsLen+1] == iac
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
