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

// part leaves the game, and hands the terminal back as it was found, with
// the last words.
func (t *terminal) part(ctx context.Context) {
	t.awaitAnswer(ctx)
	words := t.ending.farewell
	if saved := t.ui.Close(); saved && words != "" {
		words += " Your game is saved."
	}
	if ctx.Err() != nil {
		defer t.cutIfStalled().Stop()
	}
	if words == "" {
		return
	}
	out, reason := t.handBack(), t.ending.reason
	worthReading := reason == timeUp || reason == turnedAway
	// The user's own terminal has its shell's screen back, which is no place for art.
	if reason == quit && !t.Local {
		out, worthReading = t.look.AppendGoodbye(out)
	}
	t.write(t.look.PrintLast(out, words))
	if t.Caller.Realm != "" && !t.Local && worthReading {
		t.linger(ctx)
	}
}

func (t *terminal) apologize(words string) {
	t.write(append(t.handBack(), "\r\n"+words+"\r\n"...))
}

func (t *terminal) handBack() []byte {
	out := t.renderer.Close(nil)
	if t.onSpareScreen {
		out = append(out, fromSpareScreen...)
	}
	return out
}

// linger waits for a key, briefly, since a BBS clears the screen as soon as its
// door has ended.
func (t *terminal) linger(ctx context.Context) {
	t.dropWaitingKeys()
	t.awaitInput(ctx, readingTime, func(chunk string) bool { return chunk != "" })
}
