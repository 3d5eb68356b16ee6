package engine

import "time"

// A Score is a game's points, or dollars, by what earned or cost them.
type Score struct {
	Stake      int // the price of the deal
	SuitStacks int // cards played up
	Ranks      int // all four of a rank, ace to queen
	FromTalon  int // talon cards played to a column
	TurnedUp   int
	TurnOvers  int
	TakenBack  int
	Clock      int
	Undos      int
	Hints      int
	Win        int // the four kings, or the time bonus
}

// Total adds up the parts.
func (s Score) Total() int {
	return s.Stake + s.SuitStacks + s.Ranks + s.FromTalon + s.TurnedUp + s.TurnOvers +
		s.TakenBack + s.Clock + s.Undos + s.Hints + s.Win
}

// A pointTable is what each event is worth.
type pointTable struct {
	stake, firstUp, upAgain, rank, fromTalon, turnUp, turnOver, takeBack int
	halfMinute, undo, hint, win, timeBonus                               int
}

var pointTables = [...]pointTable{
	ClassicScoring: {firstUp: 100, rank: 500, win: 5000},
	// A card pays once only, or down and up again would pay for ever.
	StandardScoring: {
		firstUp: 15, fromTalon: 5, turnUp: 5, turnOver: -15, takeBack: -5,
		halfMinute: -5, undo: -15, hint: -5, timeBonus: 100_000,
	},
	VegasScoring: {stake: -52, firstUp: 5, upAgain: 5, takeBack: -5},
}

// Score returns the score as it stands.
func (g *Game) Score() Score {
	t := &pointTables[g.position.rules.Scoring]
	s := Score{
		Stake: t.stake,
		Clock: t.halfMinute * int(g.clock/(30*time.Second)),
		Undos: t.undo * g.undos,
		Hints: t.hint * g.paidHints,
	}
	// Counting the moves that stand means that undo cannot keep any winnings.
	var beenUp uint64
	for _, step := range g.steps {
		switch {
		case step.turnedOver:
			s.TurnOvers += t.turnOver
		case step.IsDraw():
		case step.To == SuitStack && beenUp&step.Card.bit() != 0:
			s.SuitStacks += t.upAgain
		case step.To == SuitStack:
			s.SuitStacks += t.firstUp
			beenUp |= step.Card.bit()
		case step.from == Talon:
			s.FromTalon += t.fromTalon
		case step.from == SuitStack:
			s.TakenBack += t.takeBack
		}
		if step.turnedUp {
			s.TurnedUp += t.turnUp
		}
	}
	stacks := g.position.stacks
	s.Ranks = t.rank * int(min(stacks[0], stacks[1], stacks[2], stacks[3], Queen))
	if g.position.Won() {
		// Each keyed move takes half a second at least, so pasting gains nothing.
		halfSeconds := max(2*int(g.clock/time.Second), g.keyed, 1)
		s.Win = t.win + 2*t.timeBonus/halfSeconds
	}
	return s
}
