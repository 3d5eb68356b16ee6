package session

import (
	"strings"

	"soldoor/door/internal/look"
	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

// A transcript is the front of the plain page, which has what a terminal prints in plain mode.
type transcript struct {
	*look.Terminal
	state *page.State // as it was last sent
}

// Settings leaves out a terminal's, none of which would change anything.
func (transcript) Settings(view.Looks) []view.Setting { return nil }

func (t transcript) Update(v *view.View, _ bool) (u page.Update) {
	t.Follow(v)
	printed := string(t.Print(nil, v))
	// The page has a prompt of its own.
	if end := strings.LastIndex(printed, "\r\n"); end >= 0 {
		u.Text = strings.ReplaceAll(printed[:end], "\r", "")
	}
	if state := page.PlainState(v); state != *t.state {
		*t.state, u.State = state, &state
	}
	return u
}

func (transcript) Waiting(*view.View) page.Update { return page.Update{} }
