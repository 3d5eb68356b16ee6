package store

import (
	"errors"
	"fmt"
	"os"
)

// ErrNotSynced is the error for a change that is committed, but not on the disk.
var ErrNotSynced = errors.New("the change is made, but the disk failed to take it, so check the disk")

// A syncer takes committed writes to the disk. Syncing the write-ahead log is
// all that synchronous=FULL adds to a commit, and done here it holds neither
// the writer nor the write lock, so moves go on meanwhile.
type syncer struct {
	wal     *os.File
	queue   chan *request
	stopped chan struct{}
}

func startSyncer(wal *os.File) *syncer {
	s := &syncer{wal: wal, queue: make(chan *request, largestBatch), stopped: make(chan struct{})}
	go func() {
		defer close(s.stopped)
		inBatches(s.queue, s.sync)
	}()
	return s
}

func (s *syncer) sync(batch []*request) {
	err := s.wal.Sync()
	if err != nil {
		err = fmt.Errorf("%w: %w", ErrNotSynced, err)
	}
	for _, r := range batch {
		r.answer(err)
	}
}

// hurry starts a sync that nobody waits for.
func (s *syncer) hurry() {
	select {
	case s.queue <- newRequest():
	default:
	}
}

func (s *syncer) stop() error {
	close(s.queue)
	<-s.stopped
	return s.wal.Close()
}
