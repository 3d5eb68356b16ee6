package store

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// largestBatch bounds how long other processes wait for the write lock.
const largestBatch = 256

// gatherTime follows a commit that callers have shared. It lets the next one be
// shared by more, and leaves the write lock free for other processes.
const gatherTime = 2 * time.Millisecond

var errClosed = errors.New("the database is closed")

// A durability says what a write must survive.
type durability bool

const (
	survivesKill     durability = false
	survivesPowerCut durability = true
)

// A declined error comes from a write that has changed nothing, so the rest
// of its batch can go on.
type declined struct{ error }

type request struct {
	// run may be called again, if another write in its batch fails.
	run        func(*tx) error
	durability durability
	outcome    error
	done       chan struct{}
}

// answer ends the wait. A fault overrules the request's own outcome.
func (r *request) answer(fault error) {
	if fault != nil {
		r.outcome = fault
	}
	close(r.done)
}

// A writer owns the one connection that writes. Whatever has queued up during
// a commit goes into the next, so a commit's cost is shared between callers.
type writer struct {
	tx      *tx
	syncer  *syncer
	guard   guard
	pace    pace
	warn    func(string)
	queue   chan *request
	stopped chan struct{}

	closing sync.RWMutex
	closed  bool
}

func startWriter(t *tx, g guard) *writer {
	w := &writer{
		tx:      t,
		syncer:  startSyncer(g.wal.File),
		guard:   g,
		warn:    func(string) {},
		pace:    pace{logPages: fewestLogPages},
		queue:   make(chan *request, largestBatch),
		stopped: make(chan struct{}),
	}
	go func() {
		defer close(w.stopped)
		inBatches(w.queue, func(batch []*request) {
			if w.commit(batch); len(batch) > 1 {
				time.Sleep(gatherTime)
			}
		})
	}()
	return w
}

// write runs a function in a transaction and returns once it is committed.
func (s *Store) write(d durability, run func(*tx) error) error {
	w := s.writer
	r := &request{run: run, durability: d, done: make(chan struct{})}
	w.closing.RLock()
	if w.closed {
		w.closing.RUnlock()
		return errClosed
	}
	w.queue <- r
	w.closing.RUnlock()
	<-r.done
	if d, ok := errors.AsType[declined](r.outcome); ok {
		return explain(d.error)
	}
	return explain(r.outcome)
}

// exec is write for one statement.
func (s *Store) exec(d durability, query string, args ...any) error {
	return s.write(d, func(t *tx) error {
		_, err := t.exec(query, args...)
		return err
	})
}

func (w *writer) stop() error {
	w.closing.Lock()
	defer w.closing.Unlock()
	if w.closed {
		return nil
	}
	w.closed = true
	close(w.queue)
	<-w.stopped
	return errors.Join(w.syncer.stop(), w.tx.close())
}

// inBatches hands over whatever has queued up, until the queue is closed.
func inBatches(queue <-chan *request, handle func([]*request)) {
	batch := make([]*request, 0, largestBatch)
	for first := range queue {
		batch = append(batch[:0], first)
		for len(batch) < largestBatch && len(queue) > 0 {
			batch = append(batch, <-queue)
		}
		handle(batch)
		clear(batch)
	}
}

// commit sees that every request is answered. One that fails is left out and
// the others are run again, so that one player's damaged record stops nobody else.
func (w *writer) commit(batch []*request) {
	failed, err := w.attempt(batch)
	for failed >= 0 {
		batch[failed].answer(err)
		if batch = slices.Delete(batch, failed, failed+1); len(batch) == 0 {
			return
		}
		failed, err = w.attempt(batch)
	}
	for _, r := range batch {
		if err == nil && r.outcome == nil && r.durability == survivesPowerCut {
			w.syncer.queue <- r
		} else {
			r.answer(err)
		}
	}
	if err == nil {
		w.spaceCheckpoints(len(batch))
	}
	// Those who queued up behind a lock need not each wait it out again.
	for resultCode(err) == sqlite3.SQLITE_BUSY && len(w.queue) > 0 {
		(<-w.queue).answer(err)
	}
}

// attempt returns the index of the request that failed, or -1 if none did.
func (w *writer) attempt(batch []*request) (failed int, err error) {
	failed = -1
	if err := w.guard.check(); err != nil {
		return failed, err
	}
	err = w.tx.transact(func() error {
		if err := w.tx.checkFormat(); err != nil {
			return err
		}
		for i, r := range batch {
			r.outcome = w.runGuarded(r)
			if _, harmless := errors.AsType[declined](r.outcome); r.outcome != nil && !harmless {
				failed = i
				return r.outcome
			}
		}
		return nil
	})
	return failed, err
}

// runGuarded keeps a panic in one caller's write from ending every call.
func (w *writer) runGuarded(r *request) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic in a write: %v\n%s", p, debug.Stack())
		}
	}()
	return r.run(w.tx)
}
