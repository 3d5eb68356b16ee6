package session

import (
	"context"
	"time"
)

const (
	toSpareScreen   = "\x1b[?1049h"
	fromSpareScreen = "\x1b[?1049l"
	readingTime     = 2 * time.Second
)

// sayGoodbye leaves the game, and hands the terminal back as it was found, with
// the last words.
func (s *session) sayGoodbye(ctx context.Context) {
	words := s.ending.farewell
	saved := s.ui.Close()
	if words == "" {
		return
	}
	if saved {
		words += " Your game is saved."
	}
	if ctx.Err() != nil {
		defer s.cutIfStalled().Stop()
	}
	s.write(s.ui.PrintLast(s.handBack(), words))
	if reason := s.ending.reason; s.Caller.Realm != "" && !s.Local && (reason == timeUp || reason == turnedAway) {
		s.linger(ctx)
	}
}

func (s *session) handBack() []byte {
	out := s.renderer.Close(nil)
	if s.onSpareScreen {
		out = append(out, fromSpareScreen...)
	}
	return out
}

// linger waits for a key, briefly, since a BBS clears the screen as soon as its
// door has ended.
func (s *session) linger(ctx context.Context) {
	s.dropWaitingKeys()
	for enough := time.After(readingTime); ; {
		select {
		case <-s.input.ready:
			if chunk, open := s.input.take(); chunk != "" || !open {
				return
			}
		case <-enough:
			return
		case <-ctx.Done():
			return
		}
	}
}
