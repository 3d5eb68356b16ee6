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

func (d declined) Unwrap() error { return d.error }

type request struct {
	// run may be called again, if another write in its batch fails.
	run        func(*tx) error
	durability durability
	outcome    error
	done       chan struct{}
}

func newRequest() *request { return &request{done: make(chan struct{}, 1)} }

// answer ends the wait, after which the request is another's. A fault overrules its own outcome.
func (r *request) answer(fault error) {
	if fault != nil {
		r.outcome = fault
	}
	r.done <- struct{}{}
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
	// spare has requests that are done with, which saves each move two allocations (BenchmarkMove).
	spare sync.Pool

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
		spare:   sync.Pool{New: func() any { return newRequest() }},
	}
	go func() {
		defer close(w.stopped)
		inBatches(w.queue, func(batch []*request) {
			w.commit(batch)
			if len(batch) > 1 {
				time.Sleep(gatherTime)
			}
		})
	}()
	return w
}

// write runs a function in a transaction and returns once it is committed.
func (db *database) write(d durability, run func(*tx) error) error {
	r := db.writer.spare.Get().(*request)
	*r = request{run: run, durability: d, done: r.done}
	err := db.writer.submit(r)
	*r = request{done: r.done}
	db.writer.spare.Put(r)
	if refusal, ok := errors.AsType[declined](err); ok {
		err = refusal.error
	}
	return explain(err)
}

// exec is write for one statement.
func (db *database) exec(d durability, query string, args ...any) error {
	return db.write(d, func(t *tx) error { return t.exec(query, args...) })
}

// change is write for one statement that must touch a row. It returns ifNone if it touches none.
func (db *database) change(d durability, ifNone error, query string, args ...any) error {
	return db.write(d, func(t *tx) error { return t.change(ifNone, query, args...) })
}

// submit waits for the request's answer.
func (w *writer) submit(r *request) error {
	w.closing.RLock()
	if w.closed {
		w.closing.RUnlock()
		return errClosed
	}
	w.queue <- r
	w.closing.RUnlock()
	<-r.done
	return r.outcome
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
		batch = slices.Delete(batch, failed, failed+1)
		if len(batch) == 0 {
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
			_, harmless := errors.AsType[declined](r.outcome)
			if r.outcome != nil && !harmless {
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
