package session

import (
	"cmp"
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
	signIn  signIn            // under the lock
	left    chan struct{}
	screens *ui.UI // once the call has left them
	until   time.Time
}

// A signIn is whose a seat is. The zero value is a guest's, or nobody's yet.
type signIn struct {
	isAccount bool
	token     string // if the account has one
}

// admits reports whether a page may have a seat's screens. A browser can bring back a tab's
// name after it has been closed, so an account needs more than that.
func (s *seat) admits(hello line.Hello) bool {
	return !s.signIn.isAccount || proves(hello.Secret, s.Secret) || proves(hello.Token, s.signIn.token)
}

func proves(offered, secret string) bool {
	return secret != "" && subtle.ConstantTimeCompare([]byte(offered), []byte(secret)) == 1
}

// occupy returns a seat for a call, under the names of an earlier one if that is not nil.
func (s *Seats) occupy(earlier *seat, vacate func(error)) *seat {
	taken := &seat{Seat: page.Seat{Tab: rand.Text(), Secret: rand.Text()}, vacate: vacate, left: make(chan struct{})}
	if earlier != nil {
		taken.Seat, taken.signIn = earlier.Seat, earlier.signIn
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.taken == nil {
		s.taken, s.kept = map[string]*seat{}, map[string]*seat{}
	}
	s.taken[taken.Tab] = taken
	return taken
}

// noteSignIn says which a call now stands on.
func (s *Seats) noteSignIn(taken *seat, now signIn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken.signIn = now
}

// signOut ends the calls of a browser's other tabs, which share its token.
func (s *Seats) signOut(leaving *seat) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, other := range s.taken {
		if other != leaving && other.signIn.token != "" && other.signIn.token == leaving.signIn.token {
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

// claim returns the seat of a page's last call, with its screens, or nil. A phone comes back before
// the server has missed it, so that call may have to be ended first.
func (s *Seats) claim(hello line.Hello) *seat {
	last := s.release(hello)
	if last == nil {
		return nil
	}
	<-last.left
	// The call may have signed in as it was ending.
	if last.screens == nil || !last.admits(hello) {
		return nil
	}
	return last
}

// release takes a seat off the lists and ends its call, but only for a page that it admits.
func (s *Seats) release(hello line.Hello) *seat {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.sweep()
	live := s.taken[hello.Tab]
	last := cmp.Or(live, s.kept[hello.Tab])
	if last == nil || !last.admits(hello) {
		return nil
	}
	if live != nil {
		live.vacate(errMoved)
	}
	delete(s.taken, hello.Tab)
	delete(s.kept, hello.Tab)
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
