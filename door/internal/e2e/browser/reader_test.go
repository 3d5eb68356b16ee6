package browser

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// A spoken thing is a node of the tree that the browser gives to screen readers.
type spoken struct {
	role, name string
	node       *accessibility.Node
}

func (b *tab) listen() (things []spoken) {
	words := func(value *accessibility.Value) (text string) {
		if value != nil {
			must(b.t, json.Unmarshal(value.Value, &text))
		}
		return text
	}
	for _, node := range call(b, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored {
			things = append(things, spoken{role: words(node.Role), name: words(node.Name), node: node})
		}
	}
	return things
}

func named(things []spoken, role, name string) int {
	return slices.IndexFunc(things, func(s spoken) bool { return s.role == role && strings.HasPrefix(s.name, name) })
}

// activate does as a screen reader does to a button.
func (b *tab) activate(things []spoken, name string) []spoken {
	b.t.Helper()
	at := named(things, "button", name)
	if at < 0 {
		b.fail("no button is named %q", name)
	}
	call(b, dom.Focus, dom.FocusParams{BackendNodeID: things[at].node.BackendDOMNodeID})
	return b.keys("Enter").listen()
}

func TestAGameIsWonByNamesAlone(t *testing.T) {
	onlyIfThorough(t)
	deal, moves := ladder()
	g := doortest.NewGame(t, engine.Standard(1), deal)
	s := serve(t, "", deal)
	b := open(t, keysOnly, s.url)
	heard := b.activate(b.listen(), "Play now")
	for _, pile := range []string{"talon", "column A", "column G", "suit stack of clubs", "suit stack of spades"} {
		if named(heard, "group", pile) < 0 {
			t.Errorf("no pile is named %s", pile)
		}
	}
	for _, m := range moves {
		g.Apply(m)
		var announced string
		if m.IsDraw() {
			heard, announced = b.activate(heard, "Stock"), "Stock "
			if talon := g.Position.Talon(); len(talon) > 0 {
				announced = cardName(talon[len(talon)-1]) + " shows on talon."
			}
		} else {
			heard, announced = b.activate(heard, cardName(m.Card)), cardName(m.Card)+" to "+pileName(m)+"."
		}
		if named(heard, "button", "Move to") >= 0 {
			heard = b.activate(heard, "Move to "+pileName(m))
		}
		if named(heard, "StaticText", announced) < 0 {
			b.fail("after %v nothing says %q", m, announced)
		}
	}
	b.activate(heard, "Finish")
	b.endShow(s)
}
