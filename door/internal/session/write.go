package session

import (
	"errors"
	"time"

	"soldoor/door/internal/line"
)

func (s *session) write(out []byte) {
	if len(out) == 0 {
		return
	}
	s.writing.Store(true)
	defer s.writing.Store(false)
	if _, err := s.Line.Write(out); errors.Is(err, line.ErrStalled) {
		s.end(ending{reason: "stopped reading"})
	} else if err != nil {
		s.end(hungUp)
	}
}

// cutIfStalled closes the line if, after the grace, a caller who has stopped
// reading is holding up a write. One who only waits for the database is left to
// get their last words.
func (s *session) cutIfStalled() *time.Timer {
	return time.AfterFunc(grace, func() {
		if s.writing.Load() {
			s.Line.Close()
		}
	})
}
