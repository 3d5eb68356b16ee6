package solver

import "soldoor/engine"

const packLimit = 24 // cards in the stock and talon together

// A layout is what no move changes: the rules, and where the cards lay when
// the search began.
type layout struct {
	draw      uint8
	endless   bool // the passes cannot run out
	splitRuns bool
	takeBack  bool

	bottoms set // the deepest card of each column

	// These are indexed by card, with room for 64 so that no bounds are checked.
	beneath [64]set    // the card that is turned up when it leaves its column
	depth   [64]uint8  // how many cards lie beneath it there
	earlier [64]set    // the cards before it in the pack
	weight  [64]uint64 // what its leaving the column or the pack adds to node.key
}

// A node is a position without its columns: it knows which cards are face
// up, but not in which column. A run on one twin could as well lie on the
// other, so all that matters is whether a pair has more face-up cards than
// there are moved children lying on it. See ties for the exception.
type node struct {
	placed  set // cards that have not left their column: the face-down ones and the heads
	up      set // face-up cards in the columns
	stacked set // cards on the suit stacks

	// ties says which twin a child lies on, where runs cannot be split and so
	// it cannot slide across. A pair of children has its first bit set if
	// they lie straight, as set.parents maps them, and its second if crossed.
	// With neither, the child had the choice, and it is left open until a
	// parent goes to its stack: one node stands for both positions.
	ties set

	menu set // the cards of the pack that draws can bring to the top

	// key is an exact number for placed, up, stacked and pack.
	key uint64

	pack   [packLimit]card // the talon, bottom card first, and then the stock
	size   uint8           // cards in the pack
	turned uint8           // how many of them are the talon
	spare  uint8           // turn-overs left; always 1 if they are endless
}

// The fields of node.key, from the lowest bit.
const (
	keyPack    = 0  // 24 bits: the cards that have left the pack
	keyColumns = 24 // 16 bits: how many have left each column, in mixed radix (8! at most)
	keyStacks  = 40 // 16 bits: the four stacks' heights
	keyBits    = 56
)

// A step is a move on a node. The draws that bring the card to the top of
// the talon, or the slide that uncovers it, are part of the step.
type step struct {
	card    card
	toStack bool // or else to a column
}

// lay fills in the layout from a position, and returns its node.
func (l *layout) lay(p *engine.Position) node {
	rules := p.Rules()
	l.draw, l.splitRuns, l.takeBack = uint8(rules.Draw), rules.SplitRuns, rules.TakeBack
	var b node
	for ace, suit := range suitOrder {
		height := p.Stack(suit)
		b.stacked |= clubs << ace & (1<<(4*height) - 1)
		b.key += uint64(height) * stackWeight(card(ace))
	}
	radix := uint64(1) << keyColumns
	for pile := range engine.Pile(engine.Columns) {
		down, up := p.Column(pile)
		l.layColumn(&b, down, up, radix)
		radix *= uint64(len(down) + 2)
	}
	var earlier set
	for _, cards := range [][]engine.Card{p.Talon(), p.Stock()} {
		for _, dealt := range cards {
			c := fromEngine(dealt)
			b.pack[b.size] = c
			l.earlier[c] = earlier
			l.weight[c] = 1 << (keyPack + b.size)
			earlier |= c.set()
			b.size++
		}
	}
	b.turned = uint8(len(p.Talon()))
	// No card takes more than one turn-over to reach.
	l.endless = rules.Passes == 0 || rules.Passes-p.Pass() >= int(b.size)
	b.spare = 1
	if !l.endless {
		b.spare = uint8(rules.Passes - p.Pass())
	}
	b.menu = l.menu(&b)
	return b
}

func (l *layout) layColumn(b *node, down, up []engine.Card, radix uint64) {
	var under set
	place := func(c card) {
		b.placed |= c.set()
		l.beneath[c], l.weight[c] = under, radix
		if under == 0 {
			l.bottoms |= c.set()
		} else {
			l.depth[c] = l.depth[under.lowest()] + 1
		}
	}
	for _, dealt := range down {
		place(fromEngine(dealt))
		under = fromEngine(dealt).set()
	}
	for i, shown := range up {
		c := fromEngine(shown)
		if i == 0 {
			place(c)
		} else if !l.splitRuns {
			b.ties |= tie(c, under)
		}
		under = c.set()
		b.up |= under
	}
}

func stackWeight(c card) uint64 { return 1 << (keyStacks + 4*(c%4)) }

// tie returns the bit of node.ties that has the child lying on the parent.
func tie(child card, parent set) set {
	if child.set().parents() == parent {
		return (child &^ 1).set()
	}
	return (child | 1).set()
}

func (b *node) won() bool   { return b.stacked == deck }
func (b *node) heads() set  { return b.up & b.placed }
func (b *node) moved() set  { return b.up &^ b.placed }
func (b *node) hidden() set { return b.placed &^ b.up }
func (b *node) packed() set { return deck &^ (b.placed | b.up | b.stacked) }

// unplayed counts the cards that are face down or in the pack.
func (b *node) unplayed() int { return b.hidden().count() + int(b.size) }

// pinned returns the cards that one of these children is tied to.
func (b *node) pinned(children set) set {
	straight, crossed := b.ties&firstTwins*3, b.ties>>1&firstTwins*3
	return (children&straight | (children & crossed).twins()).parents()
}

// play makes a legal step.
func (l *layout) play(b *node, s step) {
	fromPack := b.menu.has(s.card)
	l.shift(b, s)
	if fromPack {
		b.menu = l.menu(b)
	}
}

// shift is play, but leaves the menu to the caller.
func (l *layout) shift(b *node, s step) {
	c := s.card.set()
	if !l.splitRuns {
		b.retie(s)
	}
	switch {
	case b.placed&c != 0:
		b.placed &^= c
		b.up |= l.beneath[s.card&63]
		b.key += l.weight[s.card&63]
	case b.stacked&c != 0:
		b.stacked &^= c
		b.key -= stackWeight(s.card)
	case b.menu&c != 0:
		l.take(b, s.card)
		b.key += l.weight[s.card&63]
	}
	if s.toStack {
		b.up &^= c
		b.stacked |= c
		b.key += stackWeight(s.card)
	} else {
		b.up |= c
	}
}

// retie brings the ties up to date for a step that is about to be made.
func (b *node) retie(s step) {
	c, moved := s.card.set(), b.moved()
	pair := c.either()
	alone := moved&c.twins() == 0 // or else the twin's tie holds for both
	if !s.toStack {
		if parents := pair.parents() & b.up; alone && parents.count() == 1 {
			b.ties |= tie(s.card, parents)
		}
		return
	}
	if alone {
		b.ties &^= pair
	}
	if child := pair.children() & moved; child != 0 && b.up&c != 0 {
		b.ties |= tie(child.lowest(), c.twins())
	}
}
