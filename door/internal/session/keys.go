package session

import (
	"context"
	"slices"
	"strings"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/look"
)

func (s *session) takeKeys(ctx context.Context) {
	if chunk, open := s.input.take(); !open {
		s.endWith(ctx)
	} else if chunk != "" {
		s.handle(ctx, s.decode(chunk), s.terminal.EchoesKeys && strings.HasSuffix(chunk, "\n"))
	}
}

func (s *session) decode(chunk string) []ansi.Event {
	style := s.ui.Style()
	if style.Charset == ansi.CP437 && style.Suits && !s.found.Suits {
		// The player has asked for a club that PuTTY answers by typing its name.
		chunk = strings.ReplaceAll(chunk, "PuTTY", "")
	}
	if s.decoder.Charset = style.Charset; style.Plain {
		s.decoder.Charset = s.terminal.Charset
	}
	events := s.decoder.Feed(nil, []byte(chunk))
	s.timers.awaitEscape(s.decoder.Pending())
	return events
}

// handle plays events in order and then draws once. With wholeLine they came
// from a client that sends nothing until Enter, so an Enter that follows
// commands only delivers them, and must not draw a card as well.
func (s *session) handle(ctx context.Context, events []ansi.Event, wholeLine bool) {
	afterCommand, changed, dropping := false, false, false
	for _, ev := range events {
		if ctx.Err() != nil {
			s.endWith(ctx)
		}
		if s.ending != nil {
			return
		}
		if ev.Key == ansi.CursorReport {
			changed = s.frameArrived() || s.probeAgain(ctx) || changed
			continue
		}
		if dropping {
			continue
		}
		// A whole line that answers the idle warning plays nothing.
		dropping = wholeLine && s.timers.idleWarned
		s.timers.keyPressed()
		changed = true
		if ev.Key == ansi.KeyEnter && afterCommand {
			afterCommand = false
			continue
		}
		afterCommand = wholeLine && ev.Key != ansi.KeyEnter && (afterCommand || !s.ui.Typing())

		switch x, y := s.renderer.Locate(ev.Col, ev.Row); ev.Key {
		case ansi.MousePress, ansi.MouseRelease:
			s.ui.Click(look.Point{X: x, Y: y}, ev.Key == ansi.MousePress)
		case ansi.MouseDrag:
			s.ui.Drag(look.Point{X: x, Y: y})
		default:
			s.ui.Handle(ev)
		}
		dropping = s.fulfil(ctx) || dropping
		// Plain text scrolls, so what each key did is worth printing.
		if s.ui.Style().Plain {
			s.render()
		}
	}
	if changed {
		s.render()
	}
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
	for patience := time.After(limit); ; {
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

// fulfil does what the screens have asked for. Keys wait while it works.
func (s *session) fulfil(ctx context.Context) (dropKeys bool) {
	for {
		r := s.ui.TakeRequest()
		if r.DropKeys {
			// Before the work, since keys typed during it are meant for the new screen.
			s.dropWaitingKeys()
			dropKeys, s.gauge.urgent = true, true
		}
		if r.Redraw {
			s.renderer.Invalidate()
		}
		if r.Clipboard != "" && s.browser != nil {
			s.copyInBrowser(r.Clipboard)
		} else if r.Clipboard != "" {
			s.write(ansi.Clipboard(nil, r.Clipboard))
		}
		if r.TurnedAway {
			s.end(ending{turnedAway, r.Farewell})
		} else if r.Farewell != "" {
			s.end(ending{quit, r.Farewell})
		}
		if r.Work == nil || s.ending != nil {
			return dropKeys
		}
		s.work(ctx, r.Work)
	}
}

// work runs slow work, and shows the screen as it was left if that takes long
// enough to notice. The frame is drawn first because the work changes the state.
func (s *session) work(ctx context.Context, work func(context.Context)) {
	const noticeable = 150 * time.Millisecond
	style, frame := s.ui.Style(), s.ui.Frame()
	if frame.Message == "" {
		// Nothing here asks the caller to wait, so it must not be held up.
		s.render()
	}
	if frame.Message == "" || style.Plain {
		work(ctx)
		return
	}
	scratch := takeScratch()
	defer scratch.release()
	style.Draw(&scratch.canvas, frame)
	sent := make(chan struct{})
	waiting := time.AfterFunc(noticeable, func() {
		defer close(sent)
		s.write(s.difference(scratch, style))
	})
	defer func() {
		if !waiting.Stop() {
			<-sent
		}
	}()
	work(ctx)
}
