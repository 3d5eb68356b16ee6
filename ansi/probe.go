package ansi

import "fmt"

// Findings is what a Probe has learnt. It proves the width of a character, not
// its shape, so let the player overrule it.
type Findings struct {
	Answered   bool // the terminal understands ANSI sequences
	Charset    Charset
	Suits      bool // all of ♥ ♦ ♣ ♠ take a cell; if not, draw letters
	Cols, Rows int  // 0 if unknown
	Colors256  bool // it said that it has them; see Probe.AskColors
}

type probeStep uint8

const (
	askingCharset probeStep = iota
	askingSpade
	askingClub
	askingSize
	finished
)

// Each of these goes before a cursor query, whose answer shows that theirs has
// come or never will. Only SyncTERM gets the second, which others might print.
const (
	askAttributes = "\x1b[c"
	askFeatures   = "\x1b[<c"
)

// farCorner is a row and column beyond any window.
const farCorner = 999

// A Probe learns a terminal's character set and size by writing characters and
// asking how far the cursor moved. It leaves an ANSI screen clear. Send what
// Start returns, pass each [CursorReport] to Reply and send what that returns,
// until it is done or the terminal has been silent too long.
//
// Behind a BBS that translates CP437 to UTF-8 it finds CP437, which is what
// that BBS must be sent, with suits only if the BBS translates those too.
type Probe struct {
	// AskColors also asks a CP437 terminal whether it is a SyncTERM with 256
	// colours, at no cost in waiting. Set [Decoder.Attributes] too, and pass
	// each Event to Note.
	AskColors bool

	cterm bool
	step  probeStep
	found Findings
}

// Start begins the probe anew and returns the first bytes to send.
func (p *Probe) Start() []byte {
	*p = Probe{AskColors: p.AskColors}
	return p.ask(askingCharset, "♣")
}

// ask erases the sample in the same write, since a reply may never come.
func (p *Probe) ask(step probeStep, sample string) []byte {
	p.step = step
	return []byte(home + sample + "\x1b[6n" + home + eraseToEdge)
}

// Reply takes a CursorReport and returns the next bytes to send, if any.
func (p *Probe) Reply(col, row int) (send []byte, done bool) {
	const widestSample = 10 // three bytes, each translated to three
	if p.step < askingSize && row > 1 && col > widestSample {
		return nil, false // a late answer to the BBS's own question about the size
	}
	oneCell := col == 2
	switch p.step {
	case askingCharset:
		p.found.Answered = true
		if oneCell {
			p.found.Charset, p.found.Suits = UTF8, true
		} else if col == 4 {
			p.found.Charset = CP437
			if p.AskColors {
				send = []byte(askAttributes)
			}
			// The spade goes first, so that a terminal that takes the suits
			// for control codes never gets the club, which is ENQ.
			return append(send, p.ask(askingSpade, "\x06")...), false
		}
	case askingSpade:
		if oneCell {
			return p.ask(askingClub, "\x05"), false
		}
	case askingClub:
		p.found.Suits = oneCell
	case askingSize:
		// NetRunner answers 1x1, and a terminal may fail to stop at its edge.
		if col >= 10 && row >= 2 && col < farCorner && row < farCorner {
			p.found.Cols, p.found.Rows = col, row
		}
		p.step = finished
		return nil, true
	case finished:
		return nil, true
	}
	p.step = askingSize
	if p.cterm {
		send = []byte(askFeatures)
	}
	return fmt.Appendf(send, "\x1b[%d;%dH\x1b[6n%s", farCorner, farCorner, clearAndHome), false
}

// Note takes a CTermReport or a PaletteReport, and ignores other Events.
func (p *Probe) Note(e Event) {
	p.cterm = p.cterm || p.AskColors && e.Key == CTermReport
	p.found.Colors256 = p.found.Colors256 || p.cterm && e.Key == PaletteReport
}

// SentENQ reports that the terminal may now type its answerback message, which
// should not be taken for keys.
func (p *Probe) SentENQ() bool { return p.step == askingClub }

// Result returns what is known so far. It is safe to draw by at any step.
func (p *Probe) Result() Findings { return p.found }
