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
	if saved := s.ui.Close(); saved && words != "" {
		words += " Your game is saved."
	}
	if ctx.Err() != nil {
		defer s.cutIfStalled().Stop()
	}
	s.partFromBrowser(words)
	if words == "" {
		return
	}
	out, reason := s.handBack(), s.ending.reason
	worthReading := reason == timeUp || reason == turnedAway
	// The user's own terminal has its shell's screen back, which is no place for art.
	if reason == quit && !s.Local {
		out, worthReading = s.terminal.AppendGoodbye(out)
	}
	s.write(s.terminal.PrintLast(out, words))
	if s.Caller.Realm != "" && !s.Local && worthReading {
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
	s.awaitInput(ctx, readingTime, func(chunk string) bool { return chunk != "" })
}
