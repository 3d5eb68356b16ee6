package session

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/presence"
)

const (
	// noticeTime is how long a notice stays at least, whatever is typed.
	noticeTime = 10 * time.Second
	// glanceTime is how long a notice may stand in for the idle warning.
	glanceTime     = 5 * time.Second
	closingWarning = time.Minute
)

// A shownNotice is the line from outside the game. It shares its row with the
// idle warning.
type shownNotice struct {
	text    string // none if empty
	since   time.Time
	seen    bool // there has been a key since
	covered bool // by the idle warning, and so shown again after a key
}

func (s *session) takeNotices() {
	t := s.timers
	for _, n := range s.Presence.TakeNotices() {
		switch n.Kind {
		case presence.NoticeLine:
			s.notify(n.Text)
		case presence.NoticeEnd:
			s.end(ending{reason: turnedAway, farewell: n.Text, signsOut: true})
		case presence.NoticeClose:
			t.closesAt, t.closingWords = earliest(t.closesAt, time.Now().Add(closingWarning)), n.Text
			if s.ui.IsSysop() {
				s.notify("The game is closed to all but sysops.")
			} else {
				s.notify("Closing within a minute. " + n.Text)
			}
		case presence.NoticeOpen:
			if !t.closesAt.IsZero() {
				t.closesAt = time.Time{}
				s.notify("The game is staying open after all.")
			}
		}
		s.front.show(false) // plain mode prints each
	}
}

func (s *session) notify(text string) {
	s.timers.notice = shownNotice{text: text, since: time.Now()}
	s.ui.Notify(text)
}

// noticeDue is when the notice goes, or gives way to the idle warning.
func (t *timers) noticeDue() time.Time {
	switch n := t.notice; {
	case n.text == "" || n.covered:
	case t.idleWarned:
		return n.since.Add(glanceTime)
	case n.seen:
		return n.since.Add(noticeTime)
	}
	return time.Time{}
}

// retireNotice takes a notice away, or puts back the idle warning that it stood in for.
func (s *session) retireNotice(now time.Time) {
	if s.timers.idleWarned {
		s.warnIdle(now)
		return
	}
	s.notify("")
}

func (s *session) warnIdle(now time.Time) {
	t := s.timers
	t.idleWarned, t.notice.covered = true, t.notice.text != ""
	left := int(t.idleDue().Sub(now).Round(time.Second).Seconds())
	s.ui.Warn("Are you still there? Press a key, or the call ends in " + game.Plural(left, "second", "seconds") + ".")
}

// uncoverNotice follows the key that has answered the idle warning.
func (s *session) uncoverNotice() {
	if t := s.timers; t.notice.covered && !t.idleWarned {
		s.notify(t.notice.text)
		s.front.show(false)
	}
}
