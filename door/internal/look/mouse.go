package look

import (
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

var mouseHelp = view.NewPair("Mouse", "Click the stock to draw, click a card to play it, or drag it")

// doubleClickTime is the longest from one click to the next of a double click.
const doubleClickTime = 400 * time.Millisecond

// mouse is what must be remembered from one report of the button to the next.
type mouse struct {
	drag     *drag // while cards are held with the button down
	lastTap  click // on a card
	last     press
	ignoring bool // the button is down, to no effect
}

// A drag is where the button went down, and where the mouse is now.
type drag struct{ from, at Point }

type click struct {
	at   Point
	when time.Time
}

// A press is the button going down, with what was under it then.
type press struct {
	click
	place   place
	command string
	settled bool // all that it led to is done
}

// A place is what must stay the same for two clicks to be meant for one thing.
type place struct {
	screen, part int
	question     bool
}

// followedBy reports whether a later click is so soon and so near as to be its double.
func (c click) followedBy(later click, cols, rows int) bool {
	wait := later.when.Sub(c.when)
	near := abs(later.at.X-c.at.X) <= cols && abs(later.at.Y-c.at.Y) <= rows
	return near && wait >= 0 && wait < doubleClickTime
}

func abs(n int) int { return max(n, -n) }

func (m *mouse) keyPressed() { m.drag, m.last = nil, press{} }

// strays reports whether a press is the second half of a double click, and would land on
// something that the first has brought there.
func (m *mouse) strays(next press) bool {
	if next.place != m.last.place {
		return m.last.followedBy(next.click, 2, 1) // a finger is less steady than a mouse
	}
	return next.command != m.last.command && m.last.followedBy(next.click, 0, 0)
}

// Settled says that all that the last input led to is done. A double click is timed
// from then, since its second half has been waiting meanwhile.
func (t *Terminal) Settled(now time.Time) {
	if last := &t.mouse.last; !last.settled && !last.when.IsZero() {
		last.when, last.settled = now, true
	}
}

// Press reads the button going down at a cell of a view.
func (t *Terminal) Press(v *view.View, at Point, now time.Time) Intent {
	m := &t.mouse
	next := press{
		click:   click{at: at, when: now},
		place:   place{screen: v.Screen, part: t.part, question: v.Question != nil},
		command: t.commandAt(v, at),
	}
	m.ignoring = m.strays(next)
	if m.ignoring {
		m.last.click = next.click // a third click strays too
		return Intent{}
	}
	m.last = next
	m.drag = nil

	table, playable := playableTable(v)
	switch {
	case v.Notice.AwaitsKey:
		return command(view.Dismiss)
	case next.command == partAbove && t.turnPart(v, -1), next.command == partBelow && t.turnPart(v, +1):
		return command(view.Dismiss)
	case next.command != "":
		t.part = 0
		return Intent{Input: view.Input{Command: next.command, Text: string(t.field.text)}}
	case v.Question != nil:
		return Intent{}
	case playable:
		return t.pressOnTable(v.Looks, table, next.click)
	}
	if intent, onGraph := t.seekAt(v, at); onGraph {
		return intent
	}
	if anyKey := view.ForKey(v.Commands, nameless); anyKey.Command != view.Dismiss {
		return Intent{Input: anyKey}
	}
	return Intent{}
}

// Release reads the button coming up.
func (t *Terminal) Release(v *view.View, at Point, now time.Time) Intent {
	m := &t.mouse
	dragged := m.drag
	m.drag = nil
	m.last.settled = false
	t.glide.framesLeft = 0
	table, playable := playableTable(v)
	if m.ignoring || dragged == nil || !playable || v.Question != nil || len(table.Held) == 0 {
		return Intent{}
	}
	return t.releaseOnTable(v.Looks, table, dragged.from, click{at: at, when: now})
}

// Drag reads the mouse moving with its button down, which not every terminal reports.
func (t *Terminal) Drag(at Point) {
	if t.mouse.drag != nil {
		t.mouse.drag.at = at
	}
}

// commandAt returns the command that is shown at a cell, if any. It draws to find out,
// so what can be clicked always agrees with what is shown.
func (t *Terminal) commandAt(v *view.View, at Point) string {
	c := t.canvas(new(ansi.Canvas), v)
	defer c.release()
	c.pointer = &at
	c.draw()
	return c.clicked
}
