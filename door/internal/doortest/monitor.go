package doortest

import (
	"errors"
	"sync"
	"time"
)

var (
	errEnded   = errors.New("the other side has gone")
	errTimeout = errors.New("timed out")
)

// A monitor guards state that one goroutine changes and others wait on.
type monitor struct {
	mu      sync.Mutex
	changed chan struct{} // nil while nobody waits
	ended   bool
}

func (m *monitor) change(edit func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	edit()
	if m.changed != nil {
		close(m.changed)
		m.changed = nil
	}
}

func (m *monitor) end() { m.change(func() { m.ended = true }) }

// await calls holds, under the lock, after each change until it is true.
func (m *monitor) await(holds func() bool) error {
	deadline := time.NewTimer(Patience)
	defer deadline.Stop()
	for {
		m.mu.Lock()
		if m.changed == nil {
			m.changed = make(chan struct{})
		}
		done, ended, changed := holds(), m.ended, m.changed
		m.mu.Unlock()
		switch {
		case done:
			return nil
		case ended:
			return errEnded
		}
		select {
		case <-changed:
		case <-deadline.C:
			return errTimeout
		}
	}
}
