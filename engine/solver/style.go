package solver

// A style is what the house makes of a plan, apart from the guesses that it wins.
// A search knows how to mend what a blind player cannot, so of two plans that win
// as often, the one that commits to less and digs deeper is the better.
type style struct {
	seedNodes int // how far it looks for the plans that a contest begins with

	// The rest are costs, in thousandths of the guesses that can be won.
	step     int // any but a safe one to a stack
	fromPack int // more, if its card is from the pack
	perDepth int // for each card beneath the head that the plan moves
	draw     int // it ends with a draw
	turnOver int // it uses up a pass

	loneParent    int // a card from the pack takes a parent whose twin is unseen
	shutsOutTwin  int // a card takes the last place that its unseen twin could have
	shutsOutLong  int // more, if the other parent is unseen as well
	perUnseenKing int // a king takes a column
	perMenuCard   int // for each card of the pack that is within reach afterwards

	// These only save the player's time.
	perDraw int
	fetch   int // in the home straight: a card that has left the pack need not be drawn again
}

// The first two were tuned on pairs of games, with every cost varied at once.
var (
	freeStyle = style{
		seedNodes: 100, step: 4, perDepth: -6, draw: 2,
		loneParent: 4, shutsOutTwin: 24, shutsOutLong: 18, perUnseenKing: 4,
		perDraw: 3, fetch: -6,
	}
	drawThreeStyle = style{
		seedNodes: 500, step: 4, fromPack: 4, perDepth: -7, draw: 8,
		loneParent: 3, shutsOutTwin: 5, shutsOutLong: 7, perUnseenKing: 2, perMenuCard: -2,
	}
	// Here the playouts know what playing blind costs.
	scoreStyle = style{seedNodes: 100, step: 4, perDepth: -1, draw: 8, turnOver: 20}
)

func (v *view) style() *style {
	switch {
	case v.forScore():
		return &scoreStyle
	case v.freeTalon():
		return &freeStyle
	}
	return &drawThreeStyle
}

// cost says how much worse a plan is than its wins make it look.
func (v *view) cost(p plan) int {
	style, b := v.style(), v.start
	cost := style.turnOver * v.turnOvers(p)
	for _, s := range p.steps {
		cost += v.stepCost(b, s)
		v.play(&b, s)
	}
	if v.homeStraight() {
		cost += style.fetch * int(v.start.size-b.size)
	}
	if !v.stockUnseen() {
		cost += style.perMenuCard * b.menu.count()
	}
	if p.draw {
		return cost + style.draw
	}
	return cost + style.perDepth*int(v.depth[p.steps[len(p.steps)-1].card])
}

func (v *view) stepCost(b node, s step) int {
	style := v.style()
	cost := style.perDraw * (v.moves(&b, s) - 1)
	if s.toStack && v.unneeded(&b).has(s.card) {
		return cost
	}
	cost += style.step
	if b.menu.has(s.card) {
		cost += style.fromPack
	}
	if !s.toStack && !b.stacked.has(s.card) {
		cost += v.placeCost(b, s)
	}
	return cost
}

// placeCost is for taking a place in a column that an unseen card may turn out to need.
func (v *view) placeCost(b node, s step) (cost int) {
	style, c := v.style(), s.card.set()
	if c&kings != 0 {
		return style.perUnseenKing * (kings & v.unseen).count()
	}
	unseenParents := (c.either().parents() & v.unseen).count()
	if b.menu.has(s.card) {
		cost += style.loneParent * unseenParents
	}
	places := exposed(b.up, b.moved()|c).children()
	if c.twins()&v.unseen&^places != 0 {
		cost += style.shutsOutTwin + style.shutsOutLong*unseenParents
	}
	return cost
}
