package solver

import (
	"math/rand/v2"

	"soldoor/engine"
)

// A sight is all that a player has been shown of a game, and nothing more.
type sight struct {
	// standIn is the position, but with the unseen cards sorted among their
	// places, so that it is the same however they really lie.
	standIn engine.Position
	unseen  set
}

// look returns the sight of a game.
func (g game) look() sight {
	unseen := deck
	for p := range g.positions() {
		unseen &^= onShow(p)
	}
	return sight{standIn: g.redealt(unseen.cards()).position(), unseen: unseen}
}

// lastNews returns how many moves it took to show all that is known.
func (g game) lastNews() (last int) {
	unseen, moves := deck, 0
	for p := range g.positions() {
		if shown := onShow(p); unseen&shown != 0 && secret(unseen) {
			unseen, last = unseen&^shown, moves
		}
		moves++
	}
	return last
}

// secret reports whether these unseen cards can lie in more than one way.
func secret(unseen set) bool { return unseen.count() > 1 }

// onShow returns the face-up cards and the talon: a draw shows every card that it turns.
func onShow(p *engine.Position) set {
	shown := setOf(p.Talon())
	for pile := range engine.Pile(engine.Columns) {
		_, up := p.Column(pile)
		shown |= setOf(up)
	}
	return shown
}

func setOf(cards []engine.Card) (s set) {
	for _, c := range cards {
		s |= fromEngine(c).set()
	}
	return s
}

// A view is a sight laid out for searching.
type view struct {
	layout
	start       node
	unseen      set
	unseenCards []card
	scoring     engine.Scoring
}

func (s *sight) view() *view {
	v := &view{unseen: s.unseen, unseenCards: s.unseen.cards(), scoring: s.standIn.Rules().Scoring}
	v.start = v.lay(&s.standIn)
	return v
}

func (v *view) guessing() bool { return secret(v.unseen) }

// stockUnseen reports whether the next draw shows a new card.
func (v *view) stockUnseen() bool { return v.start.packed()&v.unseen != 0 }

// mayLookAhead reports whether there is more of the stock to see, and going
// through it is free because it leads back to where it began.
func (v *view) mayLookAhead() bool {
	return v.stockUnseen() && v.endless && v.start.turned%v.draw == 0
}

// A guess is one way that the unseen cards might lie. For each card of the
// stand-in, it has the card that takes its place.
type guess [64]card

func (v *view) guess(random *rand.Rand) (g guess) {
	for c := range card(deck.count()) {
		g[c] = c
	}
	cards := v.unseenCards
	random.Shuffle(len(cards), func(i, j int) { g[cards[i]], g[cards[j]] = g[cards[j]], g[cards[i]] })
	return g
}

// suppose fills in a layout as if the guess were right, and returns its node.
func (v *view) suppose(g *guess, l *layout) node {
	*l = v.layout
	b := v.start
	b.placed, l.bottoms = 0, 0
	for rest := v.start.placed; rest != 0; rest &= rest - 1 {
		old := rest.lowest()
		c := g[old]
		b.placed |= c.set()
		l.beneath[c], l.depth[c], l.weight[c] = 0, v.depth[old], v.weight[old]
		if under := v.beneath[old]; under != 0 {
			l.beneath[c] = g[under.lowest()].set()
		} else {
			l.bottoms |= c.set()
		}
	}
	if v.stockUnseen() {
		var earlier set
		for i, old := range v.start.pack[:b.size] {
			c := g[old]
			b.pack[i] = c
			l.earlier[c] = earlier
			l.weight[c] = v.weight[old]
			earlier |= c.set()
		}
		b.menu = l.menu(&b)
	}
	return b
}
