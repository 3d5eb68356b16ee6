package session

import (
	"crypto/rand"
	"crypto/subtle"
	"sync"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/page"
	"soldoor/door/internal/ui"
)

const (
	// keptTime is how long a lost call's screens wait for its page. After that a bookmark
	// leads back to a player's game.
	keptTime = 10 * time.Minute
	// unsavedTime is the same where that would not do: for a guest, or a practice game.
	unsavedTime = 24 * time.Hour
	mostKept    = 1000
)

// Seats has the browsers' calls of one server: those under way, and those that have been
// lost lately. The zero value is ready for use.
type Seats struct {
	mu    sync.Mutex
	taken map[string]*seat // by tab
	kept  map[string]*seat
}

type seat struct {
	page.Seat
	vacate  func(cause error) // ends the call
	token   string            // that it is signed in by, if any; under the lock
	left    chan struct{}
	screens *ui.UI // once the call has left them
	until   time.Time
}

// admits reports whether a page may have a seat's screens. A browser can bring back a tab's
// name after it has been closed, so an account needs more than that.
func (s *seat) admits(hello line.Hello) bool {
	if s.screens == nil {
		return false
	}
	hasSecret := subtle.ConstantTimeCompare([]byte(hello.Secret), []byte(s.Secret)) == 1
	return s.screens.IsGuests() || hasSecret || s.screens.HasToken(hello.Token)
}

// occupy returns a seat for a call, under the names of an earlier one if that is not nil.
func (s *Seats) occupy(earlier *seat, vacate func(error)) *seat {
	taken := &seat{Seat: page.Seat{Tab: rand.Text(), Secret: rand.Text()}, vacate: vacate, left: make(chan struct{})}
	if earlier != nil {
		taken.Seat = earlier.Seat
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.taken == nil {
		s.taken, s.kept = map[string]*seat{}, map[string]*seat{}
	}
	s.taken[taken.Tab] = taken
	return taken
}

// noteToken says which sign-in a call now stands on.
func (s *Seats) noteToken(taken *seat, token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken.token = token
}

// signOut ends the calls of a browser's other tabs, which share its token.
func (s *Seats) signOut(leaving *seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, other := range s.taken {
		if other != leaving && other.token != "" && other.token == leaving.token {
			other.vacate(errSignedOut)
		}
	}
}

// leave gives up a seat, and keeps its screens for so long unless they are nil.
func (s *Seats) leave(taken *seat, screens *ui.UI, keepFor time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken.screens, taken.until = screens, time.Now().Add(keepFor)
	close(taken.left)
	if s.taken[taken.Tab] != taken {
		return // another call has claimed it
	}
	delete(s.taken, taken.Tab)
	if screens != nil {
		s.kept[taken.Tab] = taken
	}
	s.sweep()
}

// claim returns the seat of a page's last call, or nil. A phone comes back before the
// server has missed it, so that call may have to be ended first.
func (s *Seats) claim(tab string) *seat {
	s.mu.Lock()
	s.sweep()
	last := s.kept[tab]
	if live := s.taken[tab]; live != nil {
		last = live
		last.vacate(errMoved)
	}
	delete(s.taken, tab)
	delete(s.kept, tab)
	s.mu.Unlock()
	if last != nil {
		<-last.left
	}
	return last
}

// sweep drops the seats whose time is up, and then the one that is nearest to that if
// there are too many.
func (s *Seats) sweep() {
	now := time.Now()
	var next *seat
	for tab, kept := range s.kept {
		if !now.Before(kept.until) {
			delete(s.kept, tab)
		} else if next == nil || kept.until.Before(next.until) {
			next = kept
		}
	}
	if len(s.kept) > mostKept {
		delete(s.kept, next.Tab)
	}
}
