package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/look"
	"soldoor/door/internal/view"
)

func (t *terminal) takeInput(ctx context.Context) {
	chunk, open := t.input.take()
	switch {
	case !open:
		t.endFor(t.input.cause())
	case t.facts.EchoesKeys && strings.HasSuffix(chunk, "\n"):
		t.playLines(ctx, t.decode(chunk))
	case chunk != "":
		t.play(ctx, t.decode(chunk))
	}
}

func (t *terminal) decode(chunk string) []ansi.Event {
	style := t.look.Style()
	if style.Charset == ansi.CP437 && style.Suits && !t.found.Suits {
		// The player has asked for a club that PuTTY answers by typing its name.
		chunk = strings.ReplaceAll(chunk, "PuTTY", "")
	}
	t.decoder.Charset = style.Charset
	if style.Plain {
		t.decoder.Charset = t.facts.Charset
	}
	events := t.decoder.Feed(nil, []byte(chunk))
	t.timers.awaitEscape(t.decoder.Pending())
	return events
}

// play plays events in order and then draws once. It reports whether a screen has had
// the rest of them dropped.
func (t *terminal) play(ctx context.Context, events []ansi.Event) (dropped bool) {
	changed := false
	for _, ev := range events {
		if ctx.Err() != nil {
			t.endFor(context.Cause(ctx))
		}
		switch {
		case t.ending != nil:
			return true
		case ev.Key == ansi.CursorReport:
			changed = t.frameArrived() || t.probeAgain(ctx) || changed
		case !dropped:
			changed = true
			dropped = t.obey(ctx, t.read(ev))
		}
	}
	if changed {
		t.show(false)
	}
	return dropped
}

// playLines is play for a client that sends nothing until Enter. An Enter that follows
// commands only delivers them, and must not draw a card as well.
func (t *terminal) playLines(ctx context.Context, events []ansi.Event) {
	if t.timers.idleWarned {
		events = []ansi.Event{{Key: ansi.KeyEnter}} // whatever answers the warning plays nothing
	}
	for dropped := false; !dropped && len(events) > 0; {
		end := slices.IndexFunc(events, func(ev ansi.Event) bool { return ev.Key == ansi.KeyEnter })
		if end < 0 {
			t.play(ctx, events)
			return
		}
		dropped = t.playLine(ctx, events[:end+1])
		events = events[end+1:]
	}
}

func (t *terminal) playLine(ctx context.Context, line []ansi.Event) (dropped bool) {
	v := t.view()
	if len(line) == 1 || v.Form() != nil {
		return t.play(ctx, line)
	}
	keys, whole := t.look.WholeLine(v, line[:len(line)-1])
	if keys != nil {
		return t.play(ctx, keys)
	}
	dropped = t.obey(ctx, whole)
	t.show(false)
	return dropped
}

// read has the terminal say what a key or a click comes to.
func (t *terminal) read(ev ansi.Event) look.Intent {
	x, y := t.renderer.Locate(ev.Col, ev.Row)
	at := look.Point{X: x, Y: y}
	switch ev.Key {
	case ansi.MousePress:
		return t.look.Press(t.view(), at, t.clock.Steady())
	case ansi.MouseRelease:
		return t.look.Release(t.view(), at, t.clock.Steady())
	case ansi.MouseDrag:
		t.look.Drag(at)
		return look.Intent{}
	}
	scratch := takeScratch()
	defer scratch.release()
	v := t.ui.ViewForKey(&scratch.room)
	t.look.Follow(v)
	return t.look.Key(v, ev)
}

// obey does all that follows from an intent, and reports whether keys typed ahead are
// to be dropped.
func (t *terminal) obey(ctx context.Context, intent look.Intent) (dropKeys bool) {
	t.timers.keyPressed()
	if intent.Redraw {
		t.forgetPicture()
	}
	if intent.Input.Command != "" {
		t.ui.Do(intent.Input)
	}
	t.ui.Say(intent.Say)
	dropKeys = t.fulfil(ctx).DropKeys
	t.look.Settled(t.clock.Steady())
	// Plain text scrolls, so what each key did is worth printing.
	if t.look.Style().Plain {
		t.show(false)
	}
	return dropKeys
}

// view returns what shows.
func (t *terminal) view() *view.View {
	v := t.ui.View()
	t.look.Follow(v)
	return v
}

// dropWaitingKeys still decodes them, lest half a sequence be taken for keys.
func (t *terminal) dropWaitingKeys() {
	for chunk, _ := t.input.take(); chunk != ""; chunk, _ = t.input.take() {
		if hasAnswer(t.decode(chunk)) {
			t.frameArrived()
		}
	}
}

// awaitInput drops input until some is what it waits for, or the time or the line is up.
func (t *terminal) awaitInput(ctx context.Context, limit time.Duration, awaited func(chunk string) bool) {
	patience := time.After(limit)
	for {
		select {
		case <-t.input.ready:
			if chunk, open := t.input.take(); !open || awaited(chunk) {
				return
			}
		case <-patience:
			return
		case <-ctx.Done():
			return
		}
	}
}

func hasAnswer(events []ansi.Event) bool {
	return slices.ContainsFunc(events, func(ev ansi.Event) bool { return ev.Key == ansi.CursorReport })
}
