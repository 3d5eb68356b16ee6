package solver

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"soldoor/engine"
)

var show = flag.Bool("show", false, "print hints and mistakes beside their positions")

// A claim is a reason, with what it is said of. The checks use the engine alone.
type claim struct {
	Reason
	before, after engine.Position
	move          engine.Move
	later         []engine.Move // the rest of the house's plan
}

// columnOf returns the column in which a card is face up, with its face-down and face-up cards.
func columnOf(p *engine.Position, c engine.Card) (pile engine.Pile, down, up []engine.Card) {
	for pile := range engine.Pile(engine.Columns) {
		if down, up := p.Column(pile); slices.Contains(up, c) {
			return pile, down, up
		}
	}
	return engine.Talon, nil, nil
}

// under returns the face-up card that a card lies on in a column.
func under(p *engine.Position, c engine.Card) engine.Card {
	if _, _, up := columnOf(p, c); slices.Index(up, c) > 0 {
		return up[slices.Index(up, c)-1]
	}
	return 0
}

func canGoUp(p *engine.Position, c engine.Card) bool {
	return p.Check(engine.Move{Card: c, To: engine.SuitStack}) == nil
}

func canMove(p engine.Position, c engine.Card) bool {
	return c != 0 && slices.ContainsFunc(p.Moves(), func(m engine.Move) bool { return m.Card == c })
}

// comesUp reports whether draws alone can bring a card to the top of the talon.
func comesUp(p engine.Position, c engine.Card) bool {
	for range 60 {
		if lastOf(p.Talon()) == c {
			return true
		}
		_ = p.Apply(engine.Move{})
	}
	return false
}

// homelessChildren returns the cards that could lie on c, and are neither stacked nor lying on another.
func homelessChildren(p *engine.Position, c engine.Card) (children []engine.Card) {
	for suit := range engine.Spades + 1 {
		child := engine.NewCard(c.Rank()-1, suit)
		if suit.Red() != c.Suit().Red() && p.Stack(suit) < child.Rank() && under(p, child) == 0 {
			children = append(children, child)
		}
	}
	return children
}

// whenPlayed returns the positions on either side of the named card's next move in the plan.
func (c *claim) whenPlayed(t *testing.T) (before, then *engine.Position) {
	i := slices.IndexFunc(c.later, func(m engine.Move) bool { return m.Card == c.Card })
	if i < 0 {
		return &c.after, &c.after
	}
	p := after(t, c.after, c.later[:i]...)
	q := after(t, p, c.later[i])
	return &p, &q
}

// ever reports whether something is so after any of the plan's later moves.
func (c *claim) ever(t *testing.T, so func(p *engine.Position) bool) bool {
	for i := range c.later {
		if p := after(t, c.after, c.later[:i+1]...); so(&p) {
			return true
		}
	}
	return false
}

func (c *claim) isTrue(t *testing.T) bool {
	moved, rules := c.move.Card, c.before.Rules()
	from, down, up := columnOf(&c.before, moved)
	goesUp, fromTalon := moved != 0 && c.move.To == engine.SuitStack, moved != 0 && lastOf(c.before.Talon()) == moved
	comesDown := moved != 0 && c.before.Stack(moved.Suit()) == moved.Rank()
	isHead, bared := len(up) > 0 && up[0] == moved, under(&c.before, moved)
	turnsUp, empties := isHead && len(down) > 0, isHead && len(down) == 0
	toSpace := moved.Rank() == engine.King && !goesUp
	holds := c.ever(t, func(p *engine.Position) bool { return under(p, c.Card) == moved })
	stacked := c.ever(t, func(p *engine.Position) bool { return p.Stack(c.Card.Suit()) >= c.Card.Rank() })
	follows := moved.Suit() == c.Card.Suit() && moved.Rank()+1 == c.Card.Rank()
	var depths []int
	for pile := range engine.Pile(engine.Columns) {
		down, _ := c.before.Column(pile)
		depths = append(depths, len(down))
	}

	switch c.Kind {
	case AceGoesUp:
		return goesUp && moved.Rank() == engine.Ace
	case TwoGoesUp:
		return goesUp && moved.Rank() == 2
	case SafeGoesUp:
		return goesUp && c.Card == moved && !slices.ContainsFunc(homelessChildren(&c.before, moved),
			func(child engine.Card) bool { return c.before.Stack(child.Suit())+1 < child.Rank() })
	case PlaysOut:
		return goesUp && slices.Max(depths) == 0 && new(after(t, c.after, c.later...)).Won()
	case TurnsUp:
		return turnsUp
	case TurnsUpDeepest:
		return turnsUp && len(down) == slices.Max(depths)
	case TurnsUpLast:
		return turnsUp && len(down) == 1
	case KingTurnsUp:
		return turnsUp && toSpace
	case FreesColumnFor:
		return empties && c.Card.Rank() == engine.King && slices.Contains(c.later, engine.Move{Card: c.Card, To: from})
	case FreesColumn:
		return empties
	case KingTakesColumn:
		return toSpace
	case HoldsToTurnUp:
		before, _ := c.whenPlayed(t)
		_, down, up := columnOf(before, c.Card)
		return holds && len(down) > 0 && up[0] == c.Card
	case Holds:
		return holds
	case ComesDownToHold:
		return comesDown && holds
	case ComesDownToFree:
		_, then := c.whenPlayed(t)
		return comesDown && moved.Suit() == c.Card.Suit() && then.Stack(c.Card.Suit()) == c.Card.Rank()-1
	case StayedDown:
		return canGoUp(&c.before, c.Card) && under(&c.after, moved) == c.Card
	case UncoversToGoUp:
		return bared == c.Card && stacked
	case UncoversToHold:
		return bared != 0 && c.ever(t, func(p *engine.Position) bool { return under(p, c.Card) == bared })
	case UncoversInTalon:
		return fromTalon && lastOf(c.after.Talon()) == c.Card && c.later[0].Card == c.Card
	case LetsFollow:
		return goesUp && follows && stacked
	case BringsInReach:
		return fromTalon && !comesUp(c.before, c.Card) && comesUp(c.after, c.Card)
	case LastChance:
		return fromTalon && c.before.LastPass()
	case Pays:
		return goesUp && rules.Scoring == engine.VegasScoring
	case Scores:
		return goesUp && rules.Scoring == engine.ClassicScoring
	case GoesUp:
		return goesUp && follows
	case OpensPlace:
		return fromTalon && !goesUp && c.Card == moved && len(homelessChildren(&c.before, moved)) > 0
	case LeavesStock:
		return fromTalon
	case Prepares:
		return slices.ContainsFunc(c.later, func(m engine.Move) bool { return m.Card == c.Card })
	case StaysDown:
		return moved == 0 && canGoUp(&c.before, c.Card) && len(homelessChildren(&c.before, c.Card)) > 0
	case LooksFirst:
		return moved == 0 && c.before.Pass() == 1 && len(c.before.Stock()) > 0
	case DrawsOn:
		return moved == 0
	case NothingPlays:
		return moved == 0 && len(c.after.Stock()) == 0
	case WentUpTooSoon:
		return goesUp && c.Card == moved && len(homelessChildren(&c.before, moved)) > 0
	case DrewPast:
		return moved == 0 && lastOf(c.before.Talon()) == c.Card && canMove(c.before, c.Card)
	case SpentPass:
		return c.after.Pass() > c.before.Pass() && rules.Passes > 0 && len(c.before.Moves()) > 1
	case TookPlace:
		return under(&c.after, moved) != 0 && c.Card != moved && c.Card.Rank() == moved.Rank() &&
			slices.Contains(homelessChildren(&c.before, under(&c.after, moved)), c.Card)
	case TookColumn:
		return toSpace
	case ShiftedStock:
		return fromTalon && comesUp(c.before, c.Card) && !comesUp(c.after, c.Card)
	case CameDown:
		return comesDown && under(&c.after, moved) != 0
	case ClosedWays, StoppedEarly:
		return true // The chances say so.
	}
	return false
}

// claimOf returns what a reason says of a plan's first move of a card, or of its draws.
func claimOf(t *testing.T, p engine.Position, moves []engine.Move, reason Reason) *claim {
	c := &claim{Reason: reason, before: p, after: after(t, p, moves...)}
	if i := firstCard(moves); i >= 0 {
		c.move, c.later = moves[i], moves[i+1:]
		c.before, c.after = after(t, p, moves[:i]...), after(t, p, moves[:i+1]...)
	}
	return c
}

// sketch draws a position as its player sees it.
func sketch(p *engine.Position) string {
	var text strings.Builder
	for pile := range engine.Pile(engine.Columns) {
		down, up := p.Column(pile)
		fmt.Fprintf(&text, "%c%d%v ", 'a'+pile, len(down), up)
	}
	fmt.Fprintf(&text, "CDHS %d %d %d %d, pass %d, talon %v, stock %d", p.Stack(engine.Clubs), p.Stack(engine.Diamonds),
		p.Stack(engine.Hearts), p.Stack(engine.Spades), p.Pass(), lastOf(p.Talon()), len(p.Stock()))
	return text.String()
}

func TestEveryReasonIsTrueOfItsPosition(t *testing.T) {
	met := map[ReasonKind]int{}
	check := func(c *claim) {
		if met[c.Kind]++; !c.isTrue(t) {
			t.Errorf("%q is not true of %v, then %v, in %s", c.Reason, c.move, c.later, sketch(&c.before))
		}
	}
	for n := range uint64(40 * *scale) {
		g := game{rules: games[n%uint64(len(games))].rules, deal: engine.Numbered(n + 200)}
		for {
			s, p := g.look(), g.position()
			plan := house{strength: Hard, budget: 200}.choose(t.Context(), s).moves
			if len(plan) == 0 {
				break
			}
			for _, other := range p.Moves() {
				check(claimOf(t, p, []engine.Move{other}, s.harm(other, plan)))
			}
			check(claimOf(t, p, plan, s.point(plan)))
			for len(plan) > 0 {
				hint := decision{moves: plan}.hint(g.look())
				check(claimOf(t, g.position(), plan, hint.Reason))
				g, plan = g.then(hint.Moves...), plan[len(hint.Moves):]
			}
		}
	}
	for kind := AceGoesUp; kind < StoppedEarly; kind++ {
		if met[kind] == 0 && kind != NothingPlays {
			t.Errorf("%q was never said", sentences[kind])
		}
	}
}

func TestEveryReasonIsOneShortLine(t *testing.T) {
	for kind := AceGoesUp; kind <= StoppedEarly; kind++ {
		for _, c := range engine.Numbered(0) {
			text := Reason{Kind: kind, Card: c}.String()
			if len(text) < 20 || len(text) > 62 || strings.ToLower(text[1:]) != text[1:] {
				t.Errorf("%q has %d characters, or a word that was not filled in", text, len(text))
			}
		}
	}
}

// With -show -v, this prints a sample of the hints.
func TestHintsPlayAsAPersonDoes(t *testing.T) {
	random, closeCalls := rand.New(rand.NewPCG(2, 2)), 0
	for n := range uint64(4 * *scale) {
		kind := games[[]int{0, 1, 3, 0, 4, 1}[n%6]]
		g, coach := game{rules: kind.rules, deal: engine.Numbered(n + 128)}, new(Coach)
		moves := hinted(t, g, func() *Coach { return coach }, func(before game, hint Hint) {
			var later []engine.Move
			if rest, ok := coach.rest(before.then(hint.Moves...)); ok {
				later = rest.moves
			}
			c := claimOf(t, before.position(), slices.Concat(hint.Moves, later), hint.Reason)
			if !c.isTrue(t) {
				t.Errorf("%q is not true of %v in %s", c.Reason, c.move, sketch(&c.before))
			}
			if hint.Close {
				closeCalls++
				if !hint.Rival.IsDraw() && hint.Rival == c.move {
					t.Errorf("%v is its own rival in %s", c.move, sketch(&c.before))
				}
			}
			if *show && (hint.Close || random.IntN(6) == 0) {
				fmt.Printf("%s %s\n  %d draws, %v: %v (close: %t %v)\n",
					kind.name, sketch(&c.before), len(hint.Moves)-1, c.move, hint.Reason, hint.Close, hint.Rival)
			}
		})
		if fault := unlikeAPerson(t, g.then(moves...)); fault != "" {
			t.Errorf("%s, deal %d: %s", kind.name, n+128, fault)
		}
	}
	if closeCalls == 0 {
		t.Error("no two moves were ever close")
	}
}

// unlikeAPerson returns the first thing in a game that a good player would not do.
func unlikeAPerson(t testing.TB, g game) string {
	p := dealt(t, g.rules, g.deal)
	// The tables since a card was last turned up or left the talon.
	var tables []string
	for i, m := range g.moves {
		for _, other := range p.Moves() {
			_, down, up := columnOf(&p, other.Card)
			switch {
			case !m.IsDraw() || len(up) == 0:
			case other.Card.Rank() == engine.Ace:
				return fmt.Sprintf("move %d draws past %v", i+1, other.Card)
			case len(down) > 0 && up[0] == other.Card && p.Pass() == 1 && len(p.Stock()) > 0:
				return fmt.Sprintf("move %d draws to see the stock, though %v turns up a card", i+1, other)
			}
		}
		table, _, _ := strings.Cut(sketch(&p), ", pass")
		p = after(t, p, m)
		if m.IsDraw() {
			continue
		}
		tables = append(tables, table)
		if now, _, _ := strings.Cut(sketch(&p), ", pass"); slices.Contains(tables, now) {
			return fmt.Sprintf("move %d, %v, puts the table back as it was", i+1, m)
		}
		if i > 0 && g.moves[i-1].Card == m.Card && m.To != engine.SuitStack {
			return fmt.Sprintf("move %d moves %v again", i+1, m.Card)
		}
	}
	return ""
}
