package presence

import (
	"time"

	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
)

// The kinds of notice that a call acts on.
const (
	NoticeLine  = store.NoticeLine
	NoticeEnd   = store.NoticeEnd
	NoticeClose = store.NoticeClose
	NoticeOpen  = store.NoticeOpen
)

// keepReading takes the notices that follow an ID, in a process that began at a moment.
func (p *Process) keepReading(last int64, began time.Time) {
	tick := time.NewTicker(testbuild.Notices.Of(readEvery))
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
		case <-p.stopped:
			return
		}
		notices, _ := p.store.Notices.After(last) // they will keep until the fault has passed
		for _, n := range notices {
			p.take(n, began)
			last = n.ID
		}
	}
}

func (p *Process) take(n store.Notice, began time.Time) {
	switch n.Kind {
	case NoticeLine, NoticeEnd, NoticeClose, NoticeOpen:
		p.handOut(n)
	case store.NoticeReload:
		reload := p.reload.Load()
		if reload != nil && before(began, n) {
			// A long deal file takes seconds to check.
			p.running.Go(func() { p.answer(n, (*reload)()) })
		}
	}
}

func (p *Process) handOut(n store.Notice) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range p.calls {
		if c.gets(n) {
			c.notices = append(c.notices, n)
			signal(c.ready)
		}
	}
}

// gets leaves out a call that came after the notice was sent, so that one who
// signs in with the new password is not dropped for the old.
func (c *Call) gets(n store.Notice) bool {
	switch {
	case n.Sender == c.row.ID:
		return false
	case n.Call != 0:
		return n.Call == c.row.ID
	case n.Player != 0:
		return n.Player == c.row.Player && before(c.signedIn, n)
	}
	return before(c.row.Begun, n)
}

// before reports whether a moment that has passed came before a notice. One that the
// clock has yet to reach did, and the clock has been set back since.
func before(moment time.Time, n store.Notice) bool {
	return !moment.After(n.Sent) || moment.UnixNano() > time.Now().UnixNano()
}
