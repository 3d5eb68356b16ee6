package session

import (
	"context"
	"errors"

	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/view"
)

var (
	errMoved = errors.New("moved")
	moved    = ending{reason: "moved", farewell: "This game has gone on in another window."}
)

// A browser is the part of a session that only our own web page has.
type browser struct {
	line.Page
	settings *settings.Settings
	pass     ui.Pass
	seat     *seat // nil without a token
	vacate   func()
	state    line.PageState
}

// meetBrowser takes up the call that the page had before, if it had one.
func (s *session) meetBrowser(cancel context.CancelCauseFunc, settings *settings.Settings) {
	page, ok := s.Line.(line.Page)
	if !ok {
		return
	}
	b := &browser{Page: page, settings: settings, vacate: func() {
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
	b.pass, b.seat = p, nil
	if p.Token != "" {
		b.seat = s.Seats.occupy(p.Token, b.vacate)
	}
}

// tellBrowser goes before the output of a view.
func (s *session) tellBrowser(v *view.View, style look.Style) {
	b := s.browser
	if b == nil {
		return
	}
	s.usePass(s.ui.Renew(b.pass))
	b.state = line.PageState{Ticket: s.ui.Ticket(b.pass), Title: b.settings.Config().Name, Plain: style.Plain}
	if form := v.Form(); form != nil {
		b.state.Field = line.Field{
			Label: form.Label, Holds: line.FieldKind(form.Holds), Limit: form.Limit, Try: form.Round,
		}
	}
	if !style.Plain {
		b.state.Commands = look.Buttons(v)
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
	last := line.PageState{Ticket: b.state.Ticket, Title: b.state.Title, Plain: b.state.Plain}
	last.Ending, last.Farewell = s.ending.reason, farewell
	if reason := s.ending.reason; b.seat != nil && (reason == quit || reason == turnedAway) {
		s.ui.Revoke(b.pass)
		s.Seats.leave(b.seat, nil)
		last.Ticket = line.Ticket{}
	} else {
		s.Seats.leave(b.seat, s.ui.Unsaved())
	}
	b.seat = nil
	if farewell != "" {
		s.tell(last)
	}
}
