package session

import (
	"container/list"
	"crypto/sha256"
	"sync"
	"time"

	"soldoor/door/internal/ui"
)

// What a lost call has left unsaved is kept so long, for so many calls.
const (
	keptTime = 10 * time.Minute
	mostKept = 500
)

// Seats has the browsers' calls of one server by their tokens: those under way,
// and those that have been lost lately with something unsaved. The zero value is
// ready for use.
type Seats struct {
	mu      sync.Mutex
	byToken map[[sha256.Size]byte]*seat
	kept    list.List // of *seat, oldest first
}

type seat struct {
	token   [sha256.Size]byte
	vacate  func() // ends the call; nil once it has left
	left    chan struct{}
	unsaved *ui.Unsaved
	until   time.Time
	inKept  *list.Element
}

func (s *Seats) occupy(token string, vacate func()) *seat {
	taken := &seat{token: sha256.Sum256([]byte(token)), vacate: vacate, left: make(chan struct{})}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byToken == nil {
		s.byToken = map[[sha256.Size]byte]*seat{}
	}
	s.byToken[taken.token] = taken
	return taken
}

// leave gives up a seat, which may be nil, and keeps what is unsaved.
func (s *Seats) leave(taken *seat, unsaved *ui.Unsaved) {
	if taken == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	taken.vacate, taken.unsaved, taken.until = nil, unsaved, time.Now().Add(keptTime)
	close(taken.left)
	if unsaved == nil {
		s.remove(taken)
	} else if s.byToken[taken.token] == taken {
		taken.inKept = s.kept.PushBack(taken)
	}
	s.sweep()
}

// claim returns what a token's last call has left. A phone comes back before the
// server has missed it, so that call may have to be ended first.
func (s *Seats) claim(token string) (unsaved ui.Unsaved) {
	s.mu.Lock()
	s.sweep()
	last := s.byToken[sha256.Sum256([]byte(token))]
	if last == nil {
		s.mu.Unlock()
		return unsaved
	}
	s.remove(last)
	if last.vacate != nil {
		last.vacate()
	}
	s.mu.Unlock()
	<-last.left
	if last.unsaved != nil {
		unsaved = *last.unsaved
	}
	return unsaved
}

func (s *Seats) sweep() {
	for s.kept.Len() > 0 {
		oldest := s.kept.Front().Value.(*seat)
		if s.kept.Len() <= mostKept && time.Now().Before(oldest.until) {
			return
		}
		s.remove(oldest)
	}
}

func (s *Seats) remove(gone *seat) {
	if gone.inKept != nil {
		s.kept.Remove(gone.inKept)
	}
	if s.byToken[gone.token] == gone {
		delete(s.byToken, gone.token)
	}
}
