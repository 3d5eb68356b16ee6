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
func (t *terminal) probe(ctx context.Context) (typed []ansi.Event) {
	defer t.weighFacts()
	if t.Line.Terminal().Graphics == line.GraphicsNone {
		return nil
	}
	t.decoder.Attributes = true
	defer func() { t.decoder.Attributes, t.decoder.Drags = false, true }()
	if t.Local && !t.onSpareScreen {
		t.onSpareScreen = true
		t.write([]byte(toSpareScreen))
	}
	p := probing{Probe: ansi.Probe{AskColors: true}, patience: time.NewTimer(probeWait)}
	defer p.patience.Stop()
	t.ask(&p, p.Start())
	for !p.done && t.ending == nil {
		select {
		case <-t.input.ready:
			chunk, open := t.input.take()
			for _, ev := range t.decoder.Feed(nil, []byte(chunk)) {
				t.hear(&p, ev)
			}
			p.done = p.done || !open
		case <-p.patience.C:
			p.done = true
		case <-ctx.Done():
			p.done = true
		}
		t.found = p.Result()
	}
	t.timers.awaitEscape(t.decoder.Pending())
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

func (t *terminal) ask(p *probing, question []byte) {
	p.askedAt = time.Now()
	if len(question) > 0 {
		t.write(question)
		p.patience.Reset(testbuild.Probe.Of(probeWait))
	}
}

func (t *terminal) hear(p *probing, ev ansi.Event) {
	p.Note(ev)
	switch {
	case ev.Key == ansi.CTermReport, ev.Key == ansi.PaletteReport:
	case ev.Key == ansi.CursorReport && !p.done:
		t.gauge.noteRoundTrip(time.Since(p.askedAt))
		var next []byte
		next, p.done = p.Reply(ev.Col, ev.Row)
		t.ask(p, next)
	case !p.SentENQ() && len(p.typed) < mostTypedAhead:
		p.typed = append(p.typed, ev)
	}
}

// probeAgain follows an answer that came too late for the first probe, as one
// does through Synchronet's RLogin gate. It reports whether it did.
func (t *terminal) probeAgain(ctx context.Context) bool {
	if t.found.Answered || t.probedAgain {
		return false
	}
	t.probedAgain = true
	typed := t.probe(ctx)
	t.renderer.Invalidate()
	t.play(ctx, typed)
	return true
}

func (t *terminal) lineChanged() {
	// A size that the terminal has reported since beats the one probed.
	if claims := t.Line.Terminal(); claims.Cols > 0 && claims.Rows > 0 && t.found.Rows > 0 {
		t.found.Cols, t.found.Rows = claims.Cols, claims.Rows
	}
	t.weighFacts()
	t.show(false)
}

// weighFacts sets the probe's findings against the line's claims.
func (t *terminal) weighFacts() {
	claims, found := t.Line.Terminal(), t.found
	f := look.Facts{
		Type:       claims.Type,
		ANSI:       found.Answered,
		Charset:    found.Charset,
		Suits:      found.Suits,
		Colors256:  found.Colors256,
		Cols:       smallerKnown(claims.Cols, found.Cols),
		Rows:       smallerKnown(claims.Rows, found.Rows),
		FastLine:   t.gauge.fast(),
		PaintTime:  t.gauge.paintTime(),
		EchoesKeys: claims.WholeLines && !found.Answered,
	}
	if !found.Answered {
		f.ANSI, f.Charset = guess(claims)
	}
	if found.Rows == 0 && f.Charset != ansi.UTF8 {
		// NetRunner claims 48 rows on a screen of 25, and fails the probe for its size.
		f.Rows = min(f.Rows, bbsRows)
	}
	if chosen, named := look.Charset(t.Charset); named && chosen != f.Charset {
		f.Charset, f.Suits = chosen, chosen == ansi.UTF8
	}
	wasTooSmall := t.look.TooSmall() != ""
	t.facts = f
	t.look.SetFacts(f)
	if t.ui != nil && !wasTooSmall {
		t.ui.Say(t.look.TooSmall())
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
