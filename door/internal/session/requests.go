package session

import (
	"context"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/ui"
)

// fulfil does what the screens have asked for. Keys wait while it works. It returns the
// last request, with DropKeys set if any had that.
func (s *session) fulfil(ctx context.Context) ui.Request {
	dropKeys := false
	for {
		r := s.ui.TakeRequest()
		if r.DropKeys {
			// Before the work, since keys typed during it are meant for the new screen.
			s.dropWaitingKeys()
			s.gauge.urgent = true
			dropKeys = true
		}
		if r.Redraw {
			s.forgetPicture()
		}
		if r.Clipboard != "" {
			s.copy(r.Clipboard)
		}
		if r.TurnedAway {
			s.end(ending{reason: turnedAway, farewell: r.Farewell})
		} else if r.Farewell != "" {
			s.end(ending{reason: quit, farewell: r.Farewell})
		}
		if r.Work == nil || s.ending != nil {
			r.DropKeys = dropKeys
			return r
		}
		s.work(ctx, r.Work)
	}
}

func (s *session) copy(text string) {
	if s.browser != nil {
		s.copyInBrowser(text)
		return
	}
	s.write(ansi.Clipboard(nil, text))
}

// work runs slow work, and shows the screen as it was left if that takes long
// enough to notice. That is drawn first, because the work changes the screens.
func (s *session) work(ctx context.Context, work func(context.Context)) {
	const noticeable = 150 * time.Millisecond
	v, style := s.view()
	if v.Waiting == "" {
		// Nothing here asks the caller to wait, so it must not be held up.
		s.render()
	}
	if v.Waiting == "" || style.Plain {
		work(ctx)
		return
	}
	scratch := takeScratch()
	defer scratch.release()
	s.terminal.Draw(&scratch.canvas, v)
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
