package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/testbuild"
	"soldoor/door/internal/ui"
)

const (
	probeWait      = 2 * time.Second
	mostTypedAhead = 4096
	bbsRows        = 25
)

// probe finds out what the terminal can do, and returns the keys typed meanwhile.
func (s *session) probe(ctx context.Context) (typed []ansi.Event) {
	defer s.settleTerminal()
	if s.Line.Terminal().Graphics == line.GraphicsNone {
		return nil
	}
	probe, askedAt := ansi.Probe{AskColors: true}, time.Now()
	s.decoder.Attributes = true
	defer func() { s.decoder.Attributes, s.decoder.Drags = false, true }()
	if s.Local && !s.onSpareScreen {
		s.onSpareScreen = true
		s.write([]byte(toSpareScreen))
	}
	s.write(probe.Start())
	patience := time.NewTimer(testbuild.Probe.Of(probeWait))
	defer patience.Stop()
	for done := false; !done && s.ending == nil; s.found = probe.Result() {
		select {
		case <-s.input.ready:
			chunk, open := s.input.take()
			done = !open
			for _, ev := range s.decoder.Feed(nil, []byte(chunk)) {
				switch probe.Note(ev); {
				case ev.Key == ansi.CTermReport, ev.Key == ansi.PaletteReport:
				case ev.Key == ansi.CursorReport && !done:
					s.gauge.noteRoundTrip(time.Since(askedAt))
					askedAt = time.Now()
					var next []byte
					if next, done = probe.Reply(ev.Col, ev.Row); len(next) > 0 {
						s.write(next)
						patience.Reset(probeWait)
					}
				case !probe.SentENQ() && len(typed) < mostTypedAhead:
					typed = append(typed, ev)
				}
			}
		case <-patience.C:
			done = true
		case <-ctx.Done():
			done = true
		}
	}
	s.timers.awaitEscape(s.decoder.Pending())
	return typed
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
	s.ui.SetTerminal(s.terminal)
	s.handle(ctx, typed, false)
	return true
}

func (s *session) terminalChanged() {
	// A size that the terminal has reported since beats the one probed.
	if claims := s.Line.Terminal(); claims.Cols > 0 && claims.Rows > 0 && s.found.Rows > 0 {
		s.found.Cols, s.found.Rows = claims.Cols, claims.Rows
	}
	s.settleTerminal()
	s.ui.SetTerminal(s.terminal)
	s.render()
}

// settleTerminal weighs the probe's findings against the line's claims.
func (s *session) settleTerminal() {
	claims, found := s.Line.Terminal(), s.found
	t := ui.Terminal{
		Type: claims.Type, ANSI: found.Answered, Charset: found.Charset, Suits: found.Suits,
		Cols: smallerKnown(claims.Cols, found.Cols), Rows: smallerKnown(claims.Rows, found.Rows),
		Colors256: found.Colors256, FastLine: s.gauge.fast(), PaintTime: s.gauge.paintTime(),
		EchoesKeys: claims.WholeLines && !found.Answered,
	}
	if !found.Answered {
		t.ANSI, t.Charset = guess(claims)
	}
	if found.Rows == 0 && t.Charset != ansi.UTF8 {
		// NetRunner claims 48 rows on a screen of 25, and fails the probe for its size.
		t.Rows = min(t.Rows, bbsRows)
	}
	if chosen, ok := ui.Charset(s.Charset); ok && chosen != t.Charset {
		t.Charset, t.Suits = chosen, chosen == ansi.UTF8
	}
	s.terminal = t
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
	charset, named := ui.Charset(claims.Charset)
	if !named && bbsTerminal {
		charset = ansi.CP437
	}
	return drawsANSI, charset
}
