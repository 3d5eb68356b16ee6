package session

import (
	"context"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/ui"
)

// A terminal is the front of a call that has keys and cells: all but our own web page's.
type terminal struct {
	*session
	clock   clock.Clock
	input   *input
	decoder ansi.Decoder
	look    *look.Terminal

	renderer   ansi.Renderer
	drawnStyle look.Style
	gauge      gauge

	found         ansi.Findings
	facts         look.Facts
	probedAgain   bool
	onSpareScreen bool
}

func (t *terminal) begin(ctx context.Context, cancel context.CancelCauseFunc, services ui.Services) {
	t.clock = services.Clock
	t.input = read(t.Line, cancel, services.Log)
	t.look = look.NewTerminal(look.PicturesOf(services.Settings.Config, services.Log))
	typedAhead := t.probe(ctx)
	t.refuseIfClosed(services)
	caller := t.Caller
	if t.ending != nil {
		caller = line.Caller{} // lest a record be made
	}
	t.ui = ui.New(services, caller, t.Presence, t.look)
	t.ui.Say(t.look.TooSmall())
	t.checkLimits(time.Now())
	t.fulfil(ctx)
	t.show(false)
	t.play(ctx, typedAhead)
}

func (t *terminal) ready() <-chan struct{} { return t.input.ready }

func (t *terminal) redraws() bool { return !t.look.Style().Plain }

// wake takes an Esc that nothing has followed for a key.
func (t *terminal) wake(ctx context.Context, now time.Time) {
	if due(t.timers.escapeAt, now) {
		t.timers.awaitEscape(false)
		t.play(ctx, t.decoder.Flush(nil))
	}
}

func (t *terminal) tick() (moreThanFigures bool) {
	defer t.look.Tick()
	return t.look.Gliding()
}

func (t *terminal) grant(r ui.Request) {
	if r.DropKeys {
		t.dropWaitingKeys()
		t.gauge.urgent = true
	}
	if r.Redraw {
		t.forgetPicture()
	}
	if r.Clipboard != "" {
		t.write(ansi.Clipboard(nil, r.Clipboard))
	}
}
