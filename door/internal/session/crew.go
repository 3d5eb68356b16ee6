package session

import (
	"sync/atomic"
	"time"
)

const (
	mostIdleWorkers = 256
	// workersPatience is how long one waits for more work.
	workersPatience = time.Second
)

// A Crew is a few goroutines on which a server's calls take their steps, while each call's own waits.
//
// During a collection, Go makes every goroutine that allocates do 64 KB of the marking first. Ten
// thousand callers would so finish it between them, and all stand still meanwhile: under the load
// driver, the 99th percentile is then some 400 ms. A call's own stack also stays half the size.
type Crew struct {
	steps chan *step
	idle  atomic.Int32
}

// NewCrew returns one with nobody in it. It grows as need be, so that no call waits for another.
func NewCrew() *Crew { return &Crew{steps: make(chan *step)} }

// A step is a call's way to have work done. It is used again, so as to allocate nothing.
type step struct {
	work func()
	done chan struct{}
}

func newStep(work func()) *step { return &step{work: work, done: make(chan struct{}, 1)} }

// take returns once the step has been taken. With no crew, the call takes it itself.
func (c *Crew) take(s *step) {
	if c == nil {
		s.work()
		return
	}
	select {
	case c.steps <- s:
	default:
		go c.serve(s)
	}
	<-s.done
}

func (c *Crew) serve(s *step) {
	patience := time.NewTimer(workersPatience)
	defer patience.Stop()
	for s != nil {
		s.work()
		s.done <- struct{}{}
		s = c.awaitStep(patience)
	}
}

func (c *Crew) awaitStep(patience *time.Timer) *step {
	defer c.idle.Add(-1)
	if c.idle.Add(1) > mostIdleWorkers {
		return nil
	}
	patience.Reset(workersPatience)
	select {
	case s := <-c.steps:
		return s
	case <-patience.C:
		return nil
	}
}
