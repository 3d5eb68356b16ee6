//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// quiet is how long the page's script sends nothing before it asks whether the server is there.
const quiet = 2500 * time.Millisecond

// A tab speaks as the game's own web page does.
type tab struct {
	socket
	nextCommand func() page.Message

	screen       int
	sent, done   int
	heard, wrote time.Time
	serverNow    int64 // as of heard
}

// pageSignInSteps go through the first page's form.
func pageSignInSteps(handle string) []step {
	fields := map[string]string{"handle": handle, "password": password}
	return []step{
		{await: "sign-in", give: &page.Message{Command: "sign-in"}},
		{await: "current-password", give: &page.Message{Command: view.Submit, Fields: fields}},
		{await: "Sign out"},
	}
}

// gesture returns a move as a finger makes it, in one command.
func gesture(move engine.Move) page.Message {
	if move.IsDraw() {
		return page.Message{Command: view.Draw}
	}
	card, to, _ := strings.Cut(move.String(), "-")
	return page.Message{Command: "move", Card: card, To: to}
}

// give returns the bytes of a command on the screen that shows.
func (t *tab) give(m page.Message) []byte {
	t.sent++
	t.wrote = time.Now()
	m.Number, m.Screen, m.At = t.sent, t.screen, t.serverNow+time.Since(t.heard).Milliseconds()
	line, _ := json.Marshal(m) // it has only strings and numbers
	return frame(append(line, '\n'))
}

// heartbeat returns the bytes of one if it is due.
func (t *tab) heartbeat() []byte {
	if time.Since(t.wrote) < quiet || t.done < t.sent {
		return nil
	}
	t.wrote = time.Now()
	return frame([]byte("{}\n"))
}

// take returns the updates that a piece of the stream completes, and whether one answers a command.
func (t *tab) take(stream []byte) (updates []byte, answered bool, err error) {
	if updates, err = t.messages(stream); err != nil {
		return nil, false, err
	}
	for line := range bytes.Lines(updates) {
		// The markup is left undecoded, since the driver shares the machine.
		var u struct {
			Now      int64
			Done     int
			State    *page.State
			Ended    page.Ending
			Farewell string
		}
		if err := json.Unmarshal(line, &u); err != nil {
			return nil, false, err
		}
		if u.Ended != "" {
			return nil, false, fmt.Errorf("the call was ended %s: %s", u.Ended, u.Farewell)
		}
		if u.State != nil {
			t.screen = u.State.Screen
		}
		answered = answered || u.Done > t.done
		t.heard, t.serverNow, t.done = time.Now(), u.Now, max(t.done, u.Done)
	}
	return updates, answered, nil
}
