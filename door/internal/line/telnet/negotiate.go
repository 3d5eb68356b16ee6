package telnet

import (
	"io"

	"soldoor/door/internal/line"
)

// maxReplies is how many commands are answered in one call. Real clients need
// about a dozen; beyond the limit silence ends any loop or amplification.
const maxReplies = 256

// The verbs of a terminal type subnegotiation (RFC 1091).
const (
	typeIs   = 0
	typeSend = 1
)

// aytReply backs over itself, since the screen remembers where the cursor is.
const aytReply = "[Yes]\b\b\b\b\b"

// optionSet has a bit for each option below 32, which covers all that we speak.
type optionSet uint32

func (s optionSet) has(opt byte) bool { return s>>opt&1 != 0 }

// A party is the options of one end, after RFC 1143. We never ask to turn an
// option off, so its queue is not needed.
type party struct {
	allowed, asked, on optionSet
	agree, refuse      byte
}

// request takes the client's wish for an option, and returns the verb to answer
// with, or 0. Only a change is answered, and a crossing offer is the answer.
func (p *party) request(opt byte, enable bool) byte {
	if !p.allowed.has(opt) {
		if enable {
			return p.refuse
		}
		return 0
	}
	wasAsked, wasOn := p.asked.has(opt), p.on.has(opt)
	p.asked &^= 1 << opt
	verb := p.refuse
	p.on &^= 1 << opt
	if enable {
		verb = p.agree
		p.on |= 1 << opt
	}
	if wasAsked || wasOn == enable {
		return 0
	}
	return verb
}

// A negotiator is the server's side of option negotiation.
type negotiator struct {
	client    io.Writer
	claims    *line.Claims
	us, them  party
	askedType bool
	replies   int
	unsent    []byte
}

// newNegotiator starts with the opening offers unsent. Clients differ on which
// WILL brings character mode, so both go; busybox refuses a DO SGA.
func newNegotiator(client io.Writer, claims *line.Claims) negotiator {
	const (
		offered = 1<<optEcho | 1<<optSGA
		wanted  = 1<<optType | 1<<optNAWS
	)
	return negotiator{
		client: client,
		claims: claims,
		us:     party{allowed: offered | 1<<optBinary, asked: offered, agree: cmdWill, refuse: cmdWont},
		them:   party{allowed: wanted | 1<<optBinary | 1<<optSGA, asked: wanted, agree: cmdDo, refuse: cmdDont},
		unsent: []byte{
			iac, cmdWill, optEcho, iac, cmdWill, optSGA,
			iac, cmdDo, optType, iac, cmdDo, optNAWS,
		},
	}
}

func (n *negotiator) reply(message ...byte) {
	if n.replies < maxReplies {
		n.replies++
		n.unsent = append(n.unsent, message...)
	}
}

func (n *negotiator) flush() (err error) {
	if len(n.unsent) > 0 {
		_, err = n.client.Write(n.unsent)
		n.unsent = nil
	}
	return err
}

func (n *negotiator) option(verb, opt byte) {
	about := &n.them
	if verb == cmdDo || verb == cmdDont {
		about = &n.us
	}
	if answer := about.request(opt, verb == cmdDo || verb == cmdWill); answer != 0 {
		n.reply(iac, answer, opt)
	}
	if n.them.on.has(optType) && !n.askedType {
		n.askedType = true
		n.reply(iac, cmdSB, optType, typeSend, iac, cmdSE)
	}
	n.claims.Update(func(t *line.Terminal) {
		// ECHO stands in for SGA only until that is answered: MUD clients such as
		// Mudlet take ECHO, refuse SGA, and go on sending lines.
		characters := n.us.on.has(optSGA) || n.us.on.has(optEcho) && n.us.asked.has(optSGA)
		t.WholeLines = !characters
	})
}

// subnegotiation gets the body with any IAC as it was sent.
func (n *negotiator) subnegotiation(opt byte, body []byte) {
	switch opt {
	case optNAWS:
		if cols, rows, ok := windowSize(body); ok {
			n.claims.Update(func(t *line.Terminal) { t.SetSize(cols, rows) })
		}
	case optType:
		if len(body) > 0 && body[0] == typeIs {
			n.claims.Update(func(t *line.Terminal) { t.SetType(string(body[1:])) })
		}
	}
}
