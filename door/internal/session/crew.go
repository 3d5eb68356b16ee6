package session

import "sync"

const mostIdleWorkers = 256

// A Crew is a few goroutines on which a server's calls take their steps, while each call's own waits.
// It grows as need be, so that no call waits for another, and leaves with the last call.
//
// During a collection, Go makes every goroutine that allocates do 64 KB of the marking first. Ten
// thousand callers would so finish it between them, and all stand still meanwhile: under the load
// driver, the 99th percentile is then some 400 ms. A call's own stack also stays half the size.
type Crew struct {
	mu    sync.Mutex
	calls int
	idle  []worker // the last to rest is the first to work, while its stack is still in the cache
}

type worker chan *place

// A place is a call's in a crew. Its steps allocate nothing.
type place struct {
	crew *Crew
	work func()
	done chan struct{}
}

// join returns a place for a call whose every step is this work. Without a crew, the call does that itself.
func (c *Crew) join(work func()) *place {
	if c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.calls++
	}
	return &place{crew: c, work: work, done: make(chan struct{}, 1)}
}

func (p *place) leave() {
	c := p.crew
	if c == nil {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.calls--
	if c.calls == 0 {
		for _, w := range c.idle {
			close(w)
		}
		c.idle = nil
	}
}

// takeStep returns once the work has been done.
func (p *place) takeStep() {
	if p.crew == nil {
		p.work()
		return
	}
	p.crew.hire() <- p
	<-p.done
}

func (c *Crew) hire() worker {
	c.mu.Lock()
	defer c.mu.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		w := c.idle[last]
		c.idle = c.idle[:last]
		return w
	}
	w := make(worker, 1)
	go c.serve(w)
	return w
}

func (c *Crew) serve(w worker) {
	for p := range w {
		p.work()
		c.rest(w) // first, so that a call which then leaves finds it idle
		p.done <- struct{}{}
	}
}

func (c *Crew) rest(w worker) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.idle) == mostIdleWorkers {
		close(w)
		return
	}
	c.idle = append(c.idle, w)
}
