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

func (s *session) takeKeys(ctx context.Context) {
	chunk, open := s.input.take()
	switch {
	case !open:
		s.endWith(ctx)
	case s.facts.EchoesKeys && strings.HasSuffix(chunk, "\n"):
		s.playLines(ctx, s.decode(chunk))
	case chunk != "":
		s.play(ctx, s.decode(chunk))
	}
}

func (s *session) decode(chunk string) []ansi.Event {
	style := s.terminal.Style()
	if style.Charset == ansi.CP437 && style.Suits && !s.found.Suits {
		// The player has asked for a club that PuTTY answers by typing its name.
		chunk = strings.ReplaceAll(chunk, "PuTTY", "")
	}
	s.decoder.Charset = style.Charset
	if style.Plain {
		s.decoder.Charset = s.facts.Charset
	}
	events := s.decoder.Feed(nil, []byte(chunk))
	s.timers.awaitEscape(s.decoder.Pending())
	return events
}

// play plays events in order and then draws once. It reports whether a screen has had
// the rest of them dropped.
func (s *session) play(ctx context.Context, events []ansi.Event) (dropped bool) {
	changed := false
	for _, ev := range events {
		if ctx.Err() != nil {
			s.endWith(ctx)
		}
		switch {
		case s.ending != nil:
			return true
		case ev.Key == ansi.CursorReport:
			changed = s.frameArrived() || s.probeAgain(ctx) || changed
		case !dropped:
			changed = true
			dropped = s.obey(ctx, s.read(ev))
		}
	}
	if changed {
		s.render()
	}
	return dropped
}

// playLines is play for a client that sends nothing until Enter. An Enter that follows
// commands only delivers them, and must not draw a card as well.
func (s *session) playLines(ctx context.Context, events []ansi.Event) {
	if s.timers.idleWarned {
		events = []ansi.Event{{Key: ansi.KeyEnter}} // whatever answers the warning plays nothing
	}
	for dropped := false; !dropped && len(events) > 0; {
		end := slices.IndexFunc(events, func(ev ansi.Event) bool { return ev.Key == ansi.KeyEnter })
		if end < 0 {
			s.play(ctx, events)
			return
		}
		dropped = s.playLine(ctx, events[:end+1])
		events = events[end+1:]
	}
}

func (s *session) playLine(ctx context.Context, line []ansi.Event) (dropped bool) {
	v, _ := s.view()
	if len(line) == 1 || v.Form() != nil {
		return s.play(ctx, line)
	}
	keys, whole := s.terminal.WholeLine(v, line[:len(line)-1])
	if keys != nil {
		return s.play(ctx, keys)
	}
	dropped = s.obey(ctx, whole)
	s.render()
	return dropped
}

// read has the terminal say what a key or a click comes to.
func (s *session) read(ev ansi.Event) look.Intent {
	v, _ := s.view()
	x, y := s.renderer.Locate(ev.Col, ev.Row)
	at := look.Point{X: x, Y: y}
	switch ev.Key {
	case ansi.MousePress:
		return s.terminal.Press(v, at, s.clock.Steady())
	case ansi.MouseRelease:
		return s.terminal.Release(v, at, s.clock.Steady())
	case ansi.MouseDrag:
		s.terminal.Drag(at)
		return look.Intent{}
	}
	return s.terminal.Key(v, ev)
}

// obey does all that follows from an intent, and reports whether keys typed ahead are
// to be dropped.
func (s *session) obey(ctx context.Context, intent look.Intent) (dropKeys bool) {
	s.timers.keyPressed()
	if intent.Redraw {
		s.forgetPicture()
	}
	if intent.Input.Command != "" {
		s.ui.Do(intent.Input)
	}
	s.ui.Say(intent.Say)
	dropKeys = s.fulfil(ctx).DropKeys
	s.terminal.Settled(s.clock.Steady())
	// Plain text scrolls, so what each key did is worth printing.
	if s.terminal.Style().Plain {
		s.render()
	}
	return dropKeys
}

// view returns what shows, and how it is drawn.
func (s *session) view() (*view.View, look.Style) {
	v := s.ui.View()
	return v, s.terminal.Follow(v)
}

// dropWaitingKeys still decodes them, lest half a sequence be taken for keys.
func (s *session) dropWaitingKeys() {
	for chunk, _ := s.input.take(); chunk != ""; chunk, _ = s.input.take() {
		if hasAnswer(s.decode(chunk)) {
			s.frameArrived()
		}
	}
}

// awaitInput drops input until some is what it waits for, or the time or the line is up.
func (s *session) awaitInput(ctx context.Context, limit time.Duration, awaited func(chunk string) bool) {
	patience := time.After(limit)
	for {
		select {
		case <-s.input.ready:
			if chunk, open := s.input.take(); !open || awaited(chunk) {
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
