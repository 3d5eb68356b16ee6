package presence

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// A Call is one caller's place on the list. It is for that caller's goroutine.
// A nil Call is on no list, and gets no notices.
type Call struct {
	process *Process
	ready   chan struct{}

	// These are changed only under the process's lock.
	row      store.Call
	signedIn time.Time
	notices  []store.Notice
}

// Arrive lists a call, which must Leave.
func (p *Process) Arrive(way string, caller line.Caller) *Call {
	row := store.Call{ID: newID(), Begun: time.Now(), Way: way, Node: caller.Node, Doing: "connecting"}
	if caller.Addr.IsValid() {
		row.Address = caller.Addr.String()
	}
	c := &Call{process: p, ready: make(chan struct{}, 1), row: row}
	c.change(func() { p.calls[row.ID] = c })
	p.run()
	return c
}

func (c *Call) change(edit func()) {
	p := c.process
	p.mu.Lock()
	defer p.mu.Unlock()
	edit()
	p.changed[c.row.ID] = true
	signal(p.toWrite)
}

// Leave takes the call off the list.
func (c *Call) Leave() { c.change(func() { delete(c.process.calls, c.row.ID) }) }

// SignIn says who the caller has turned out to be.
func (c *Call) SignIn(player game.PlayerID, name string) {
	if c == nil {
		return
	}
	c.change(func() {
		c.row.Player = player
		c.row.Name = name
		c.signedIn = time.Now()
	})
}

// SetDoing says what the caller is at. It costs nothing unless that has changed.
func (c *Call) SetDoing(doing string) {
	if c != nil && c.row.Doing != doing {
		c.change(func() { c.row.Doing = doing })
	}
}

// Closed returns the words to turn the caller away with, if the game is closed.
func (c *Call) Closed() string {
	if c == nil {
		return ""
	}
	words, _ := c.process.store.Installation.ClosingWords() // the sign-in reports any fault
	return words
}

// EndOthers ends the player's other calls, on every node.
func (c *Call) EndOthers(words string) error {
	if c == nil {
		return nil
	}
	end := store.Notice{Kind: store.NoticeEnd, Player: c.row.Player, Sender: c.row.ID, Text: words}
	_, err := c.process.store.Notices.Post(end)
	return err
}

// Ready signals that TakeNotices may have something.
func (c *Call) Ready() <-chan struct{} {
	if c == nil {
		return nil
	}
	return c.ready
}

// TakeNotices returns those that have come, in order.
func (c *Call) TakeNotices() (notices []store.Notice) {
	c.process.mu.Lock()
	defer c.process.mu.Unlock()
	notices, c.notices = c.notices, nil
	return notices
}
