package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/testbuild"
)

const (
	probeWait      = 2 * time.Second
	mostTypedAhead = 4096
	bbsRows        = 25
)

// probe finds out what the terminal can do, and returns the keys typed meanwhile.
func (s *session) probe(ctx context.Context) (typed []ansi.Event) {
	defer s.weighFacts()
	if s.Line.Terminal().Graphics == line.GraphicsNone {
		return nil
	}
	s.decoder.Attributes = true
	defer func() { s.decoder.Attributes, s.decoder.Drags = false, true }()
	if s.Local && !s.onSpareScreen {
		s.onSpareScreen = true
		s.write([]byte(toSpareScreen))
	}
	p := probing{Probe: ansi.Probe{AskColors: true}, patience: time.NewTimer(probeWait)}
	defer p.patience.Stop()
	s.ask(&p, p.Start())
	for !p.done && s.ending == nil {
		select {
		case <-s.input.ready:
			chunk, open := s.input.take()
			for _, ev := range s.decoder.Feed(nil, []byte(chunk)) {
				s.hear(&p, ev)
			}
			p.done = p.done || !open
		case <-p.patience.C:
			p.done = true
		case <-ctx.Done():
			p.done = true
		}
		s.found = p.Result()
	}
	s.timers.awaitEscape(s.decoder.Pending())
	return p.typed
}

// probing is a probe under way.
type probing struct {
	ansi.Probe
	askedAt  time.Time
	patience *time.Timer
	typed    []ansi.Event
	done     bool
}

func (s *session) ask(p *probing, question []byte) {
	p.askedAt = time.Now()
	if len(question) > 0 {
		s.write(question)
		p.patience.Reset(testbuild.Probe.Of(probeWait))
	}
}

func (s *session) hear(p *probing, ev ansi.Event) {
	p.Note(ev)
	switch {
	case ev.Key == ansi.CTermReport, ev.Key == ansi.PaletteReport:
	case ev.Key == ansi.CursorReport && !p.done:
		s.gauge.noteRoundTrip(time.Since(p.askedAt))
		var next []byte
		next, p.done = p.Reply(ev.Col, ev.Row)
		s.ask(p, next)
	case !p.SentENQ() && len(p.typed) < mostTypedAhead:
		p.typed = append(p.typed, ev)
	}
}

// probeAgain follows an answer that came too late for the first probe, as one
// does through Synchronet's RLogin gate. It reports whether it did.
func (s *session) probeAgain(ctx context.Context) bool {
	if s.found.Answered || s.probedAgain {
		return false
	}
	s.probedAgain = true
	typed := s.probe(ctx)
	s.renderer.Invalidate()
	s.play(ctx, typed)
	return true
}

func (s *session) terminalChanged() {
	// A size that the terminal has reported since beats the one probed.
	if claims := s.Line.Terminal(); claims.Cols > 0 && claims.Rows > 0 && s.found.Rows > 0 {
		s.found.Cols, s.found.Rows = claims.Cols, claims.Rows
	}
	s.weighFacts()
	s.render()
}

// weighFacts sets the probe's findings against the line's claims.
func (s *session) weighFacts() {
	claims, found := s.Line.Terminal(), s.found
	f := look.Facts{
		Type:       claims.Type,
		ANSI:       found.Answered,
		Charset:    found.Charset,
		Suits:      found.Suits,
		Colors256:  found.Colors256,
		Cols:       smallerKnown(claims.Cols, found.Cols),
		Rows:       smallerKnown(claims.Rows, found.Rows),
		FastLine:   s.gauge.fast(),
		PaintTime:  s.gauge.paintTime(),
		EchoesKeys: claims.WholeLines && !found.Answered,
	}
	if !found.Answered {
		f.ANSI, f.Charset = guess(claims)
	}
	if found.Rows == 0 && f.Charset != ansi.UTF8 {
		// NetRunner claims 48 rows on a screen of 25, and fails the probe for its size.
		f.Rows = min(f.Rows, bbsRows)
	}
	if chosen, named := look.Charset(s.Charset); named && chosen != f.Charset {
		f.Charset, f.Suits = chosen, chosen == ansi.UTF8
	}
	wasTooSmall := s.terminal.TooSmall() != ""
	s.facts = f
	s.terminal.SetFacts(f)
	if s.ui != nil && !wasTooSmall {
		s.ui.Say(s.terminal.TooSmall())
	}
}

func smallerKnown(a, b int) int {
	if a == 0 || b == 0 {
		return max(a, b)
	}
	return min(a, b)
}

// guess goes by the drop file or the terminal's type when the probe is not
// answered. It never trusts the suits to show.
func guess(claims line.Terminal) (drawsANSI bool, charset ansi.Charset) {
	typeHas := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(claims.Type, part) })
	}
	bbsTerminal := claims.Graphics == line.GraphicsANSI || typeHas("ansi", "syncterm")
	drawsANSI = claims.Graphics != line.GraphicsNone &&
		(bbsTerminal || typeHas("xterm", "vt1", "vt2", "linux", "screen", "tmux", "rxvt", "putty", "color"))
	charset, named := look.Charset(claims.Charset)
	if !named && bbsTerminal {
		charset = ansi.CP437
	}
	return drawsANSI, charset
}
