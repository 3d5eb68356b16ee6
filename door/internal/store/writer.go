package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
)

// largestBatch bounds how long other processes wait for the write lock.
const largestBatch = 256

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

// A writer owns the one connection that writes. Whatever has queued up during
// a commit goes into the next, so a commit's cost is shared between callers.
type writer struct {
	tx         tx
	durability durability // as the connection is set now
	queue      chan *request
	stopped    chan struct{}

	closing sync.RWMutex
	closed  bool
}

func startWriter(conn *sql.Conn) *writer {
	w := &writer{
		tx:      tx{conn: conn, prepared: map[string]*sql.Stmt{}},
		queue:   make(chan *request, largestBatch),
		stopped: make(chan struct{}),
	}
	go w.loop()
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

func (w *writer) stop() error {
	w.closing.Lock()
	if !w.closed {
		w.closed = true
		close(w.queue)
	}
	w.closing.Unlock()
	<-w.stopped
	return w.tx.close()
}

func (w *writer) loop() {
	defer close(w.stopped)
	batch := make([]*request, 0, largestBatch)
	for first := range w.queue {
		batch = append(batch[:0], first)
		for len(batch) < largestBatch && len(w.queue) > 0 {
			batch = append(batch, <-w.queue)
		}
		w.commit(batch)
		clear(batch)
	}
}

// commit answers every request. One that fails is left out and the others are
// run again, so that one player's damaged record stops nobody else.
func (w *writer) commit(batch []*request) {
	for len(batch) > 0 {
		failed, err := w.attempt(batch)
		if failed < 0 {
			for _, r := range batch {
				if err != nil {
					r.outcome = err
				}
				close(r.done)
			}
			return
		}
		close(batch[failed].done)
		batch = slices.Delete(batch, failed, failed+1)
	}
}

// attempt returns the index of the request that failed, or -1 if none did.
func (w *writer) attempt(batch []*request) (failed int, err error) {
	failed = -1
	needed := durability(slices.ContainsFunc(batch, func(r *request) bool { return r.durability == survivesPowerCut }))
	if err := w.setDurability(needed); err != nil {
		return failed, err
	}
	err = transact(w.tx.conn, func() error {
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
	return r.run(&w.tx)
}

func (w *writer) setDurability(d durability) error {
	if d == w.durability {
		return nil
	}
	pragma := "PRAGMA synchronous = NORMAL"
	if d == survivesPowerCut {
		pragma = "PRAGMA synchronous = FULL"
	}
	if _, err := w.tx.conn.ExecContext(context.Background(), pragma); err != nil {
		return err
	}
	w.durability = d
	return nil
}
