package session

import (
	"context"
	"errors"

	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/ui"
)

var (
	errMoved = errors.New("moved")
	moved    = ending{"moved", "This game has gone on in another window."}
)

// A browser is the part of a session that only our own web page has.
type browser struct {
	line.Page
	pass   ui.Pass
	seat   *seat // nil without a token
	vacate func()
	state  line.PageState
}

// meetBrowser takes up the call that the page had before, if it had one.
func (s *session) meetBrowser(cancel context.CancelCauseFunc) {
	page, ok := s.Line.(line.Page)
	if !ok {
		return
	}
	b := &browser{Page: page, vacate: func() {
		cancel(errMoved)
		s.cutIfStalled()
	}}
	s.browser = b
	if ticket := page.Ticket(); s.ending != nil {
		b.state.Ticket = ticket // still good when the game opens again
	} else if ticket.Token != "" {
		s.usePass(s.ui.ComeBack(ticket, s.Seats.claim(ticket.Token)))
	}
}

func (s *session) usePass(p ui.Pass) {
	b := s.browser
	if p == b.pass {
		return
	}
	s.Seats.leave(b.seat, nil)
	if b.pass, b.seat = p, nil; p.Token != "" {
		b.seat = s.Seats.occupy(p.Token, b.vacate)
	}
}

// tellBrowser goes before the output of a frame that has these keys.
func (s *session) tellBrowser(keys []look.Legend) {
	b := s.browser
	if b == nil {
		return
	}
	s.usePass(s.ui.Renew(b.pass))
	b.state = s.ui.PageState(b.pass)
	for _, l := range keys {
		if l.Key != 0 {
			b.state.Commands = append(b.state.Commands, line.Command{Key: string(l.Key), Cap: l.Cap, Does: l.Does})
		}
	}
	s.tell(b.state)
}

func (s *session) copyInBrowser(text string) {
	state := s.browser.state
	state.Copy = text
	s.tell(state)
}

func (s *session) tell(state line.PageState) {
	s.writing.Store(true)
	defer s.writing.Store(false)
	s.browser.Tell(state)
}

// partFromBrowser keeps the way back open, unless the caller has quit or been sent away.
func (s *session) partFromBrowser(farewell string) {
	b := s.browser
	if b == nil {
		return
	}
	last := line.PageState{Ticket: b.state.Ticket, Title: b.state.Title, Plain: b.state.Plain, Ending: s.ending.reason, Farewell: farewell}
	if reason := s.ending.reason; b.seat != nil && (reason == quit || reason == turnedAway) {
		s.ui.Revoke(b.pass)
		s.Seats.leave(b.seat, nil)
		last.Ticket = line.Ticket{}
	} else {
		s.Seats.leave(b.seat, s.ui.Unsaved())
	}
	if b.seat = nil; farewell != "" {
		s.tell(last)
	}
}
