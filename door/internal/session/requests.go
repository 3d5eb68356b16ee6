package session

import (
	"context"
	"time"

	"soldoor/door/internal/ui"
)

// fulfil does what the screens have asked for. Input waits while it works. It returns the
// last request, with DropKeys set if any had that.
func (s *session) fulfil(ctx context.Context) ui.Request {
	dropKeys := false
	for {
		r := s.ui.TakeRequest()
		dropKeys = dropKeys || r.DropKeys
		// Before the work, since keys typed during it are meant for the new screen.
		s.front.grant(r)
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

// work runs slow work, and says so if that takes long enough to notice.
func (s *session) work(ctx context.Context, work func(context.Context)) {
	const noticeable = 150 * time.Millisecond
	v := s.ui.View()
	if v.Waiting == "" {
		// Nothing here asks the caller to wait, so it must not be held up.
		s.front.show(false)
		work(ctx)
		return
	}
	show, release := s.front.prepareWaiting(v)
	defer release()
	shown := make(chan struct{})
	waiting := time.AfterFunc(noticeable, func() {
		defer close(shown)
		show()
	})
	defer func() {
		if !waiting.Stop() {
			<-shown
		}
	}()
	work(ctx)
}
