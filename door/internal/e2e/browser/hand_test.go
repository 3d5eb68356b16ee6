package browser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/input"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// A hand is the kind of real events that a player gives.
type hand int

const (
	finger hand = iota
	mouse
	keyboard
)

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

func (p point) plus(x, y float64) point { return point{X: p.X + x, Y: p.Y + y} }

// An element is an expression that finds one.
type element = string

func button(name string) element { return fmt.Sprintf(`probe.find("button", %q)`, name) }
func field(name string) element  { return fmt.Sprintf(`probe.find("field", %q)`, name) }
func group(name string) element  { return fmt.Sprintf(`probe.find("group", %q)`, name) }
func card(id string) element     { return button(cardName(doortest.Card(id))) }

func cardName(c engine.Card) string {
	ranks := strings.Fields("- ace 2 3 4 5 6 7 8 9 10 jack queen king")
	return ranks[c.Rank()] + " of " + suitName(c)
}

func suitName(c engine.Card) string { return strings.Fields("clubs diamonds hearts spades")[c.Suit()] }

func pileName(m engine.Move) string {
	if m.To == engine.SuitStack {
		return "suit stack of " + suitName(m.Card)
	}
	return "column " + string(rune('A'+m.To))
}

// liesOn is an expression.
func liesOn(id, pile string) string { return fmt.Sprintf("%s?.contains(%s)", group(pile), card(id)) }

func (b *tab) pointOn(e element) point {
	b.t.Helper()
	return waitValue[point](b, fmt.Sprintf("%[1]s && probe.pointOn(%[1]s)", e))
}

func (b *tab) touch(kind input.DispatchTouchEventType, points ...point) {
	b.t.Helper()
	fingers := []*input.TouchPoint{}
	for i, p := range points {
		fingers = append(fingers, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
}

func (b *tab) leftButton(kind input.DispatchMouseEventType, p point) {
	b.t.Helper()
	event := input.DispatchMouseEventParams{Type: kind, X: p.X, Y: p.Y, Button: "left", ClickCount: 1}
	call(b, input.DispatchMouseEvent, event)
}

func (b *tab) down(p point) {
	b.t.Helper()
	if b.hand == finger {
		b.touch("touchStart", p)
	} else {
		b.leftButton("mousePressed", p)
	}
}

func (b *tab) moveTo(p point) {
	b.t.Helper()
	if b.hand == finger {
		b.touch("touchMove", p)
	} else {
		b.leftButton("mouseMoved", p)
	}
}

func (b *tab) up(p point) {
	b.t.Helper()
	if b.hand == finger {
		b.touch("touchEnd")
	} else {
		b.leftButton("mouseReleased", p)
	}
}

// tapAt waits for the click, which the browser makes of a touch in its own time.
func (b *tab) tapAt(p point) *tab {
	b.t.Helper()
	clicks := evaluate[int](b, "probe.clicks")
	b.down(p)
	b.up(p)
	return b.waitTrue(fmt.Sprint("probe.clicks > ", clicks))
}

func (b *tab) dragBetween(from, to point) *tab {
	b.t.Helper()
	b.down(from)
	b.moveTo(to)
	b.up(to)
	return b
}

func (b *tab) drag(id, pile string) *tab {
	b.t.Helper()
	return b.dragBetween(b.pointOn(card(id)), b.pointOn(group(pile))).answered()
}

// The modifiers of a key.
const (
	control = 2
	shift   = 8
)

// key presses one, by the name that the browser has for it.
func (b *tab) key(name string, modifiers int64) *tab {
	b.t.Helper()
	event := input.DispatchKeyEventParams{Type: "keyDown", Key: name, Modifiers: modifiers}
	event.WindowsVirtualKeyCode = map[string]int64{"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "End": 35}[name]
	switch {
	case name == "Enter":
		event.Text = "\r"
	case len(name) == 1 && modifiers == 0:
		event.Text = name
	}
	call(b, input.DispatchKeyEvent, event)
	if name == " " { // the one that presses a button as it comes up
		event.Type, event.Text = "keyUp", ""
		call(b, input.DispatchKeyEvent, event)
	}
	return b
}

// keys presses each once the last has been answered.
func (b *tab) keys(names ...string) *tab {
	b.t.Helper()
	for _, name := range names {
		b.key(name, 0).answered()
	}
	return b
}

// typeAhead presses a terminal's keys without waiting.
func (b *tab) typeAhead(keys string) *tab {
	b.t.Helper()
	const mostAhead = 32 // many more would be a flood
	for some := range slices.Chunk([]byte(keys), mostAhead) {
		for _, key := range some {
			b.key(strings.ReplaceAll(string(key), doortest.Enter, "Enter"), 0)
		}
		b.answered()
	}
	return b
}

// tabTo presses Tab until an element has the focus.
func (b *tab) tabTo(e element) *tab {
	b.t.Helper()
	const mostStops = 80
	b.waitTrue(e)
	for range mostStops {
		if evaluate[bool](b, "document.activeElement === "+e) {
			return b
		}
		b.key("Tab", 0)
	}
	b.fail("Tab does not reach %s", e)
	return b
}

// use presses an element in the device's own way, and waits for the answer.
func (b *tab) use(e element) *tab {
	b.t.Helper()
	if b.hand == keyboard {
		return b.tabTo(e).keys("Enter")
	}
	return b.tapAt(b.pointOn(e)).answered()
}

func (b *tab) press(buttons ...string) *tab {
	b.t.Helper()
	for _, name := range buttons {
		b.use(button(name))
	}
	return b
}

func (b *tab) fill(label, text string) *tab {
	b.t.Helper()
	if b.hand == keyboard {
		b.tabTo(field(label))
	} else {
		b.use(field(label))
	}
	call(b, input.InsertText, input.InsertTextParams{Text: text})
	return b
}

func (b *tab) fillAccount(handle string) *tab {
	b.t.Helper()
	return b.fill("Handle", handle).fill("Password", doortest.Password).fill("Password again", doortest.Password)
}

// signUp goes from the first page to the menu, and waits for the cookie.
func (b *tab) signUp(handle string) *tab {
	b.t.Helper()
	return b.press("Make an account").fillAccount(handle).press("Make an account").waitCookieRequests(1)
}

func (b *tab) waitCookieRequests(count int) *tab {
	b.t.Helper()
	return b.waitTrue(fmt.Sprint("probe.cookieRequests >= ", count))
}

// sitDown goes from the first page to a guest's game.
func (b *tab) sitDown() *tab {
	b.t.Helper()
	return b.press("Play now").waitTrue(button("Stock 24")).forgetCommands()
}

// sitDownWith goes to a guest's Standard game with some options changed.
func (b *tab) sitDownWith(options ...string) *tab {
	b.t.Helper()
	return b.sitDown().press("Options").press(options...).back().waitTrue(button("Stock 24")).forgetCommands()
}

// play makes moves in the device's own way: by keys, or by tapping what goes up and dragging the rest.
func (b *tab) play(g *doortest.Game, moves ...engine.Move) *tab {
	b.t.Helper()
	for _, m := range moves {
		switch {
		case b.hand == keyboard:
			b.typeAhead(g.Keys(m))
			continue
		case m.IsDraw():
			b.press("Stock")
		case m.To == engine.SuitStack:
			b.use(card(m.Card.String()))
		default:
			b.drag(m.Card.String(), pileName(m))
		}
		g.Apply(m)
	}
	return b
}
