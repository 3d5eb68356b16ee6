package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"soldoor/engine/files"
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

// openWAL may open the log behind SQLite's back because no lock is kept on it,
// and it stays in place for as long as conn is open.
func openWAL(conn *sql.Conn) (*os.File, error) {
	// SQLite knows where a link leads, and makes the log at the first read.
	var path string
	err := conn.QueryRowContext(context.Background(),
		"SELECT file FROM pragma_database_list, installation WHERE name = 'main'").Scan(&path)
	if err != nil {
		return nil, err
	}
	wal, err := os.OpenFile(path+"-wal", os.O_RDWR, 0)
	if err != nil {
		return nil, fmt.Errorf("its log would not open (%w), so give this user write access to the data folder and its files", files.Reason(err))
	}
	return wal, nil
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
	case s.queue <- &request{done: make(chan struct{})}:
	default:
	}
}

func (s *syncer) stop() error {
	close(s.queue)
	<-s.stopped
	return s.wal.Close()
}
