package doortest

import "soldoor/engine"

// Ladder returns a deal, and its win at draw 1, in which every card goes
// straight up: first the stock, and then the columns, a row at a time. So the
// game offers to finish with LadderRest moves to go.
func Ladder() (deal engine.Deal, win []engine.Move) {
	const stock = 28
	var places []int
	for i := stock; i < len(deal); i++ {
		places = append(places, i)
	}
	for row := engine.Columns - 1; row >= 0; row-- {
		for column := row; column < engine.Columns; column++ {
			places = append(places, column*(column+1)/2+row)
		}
	}
	for i, place := range places {
		deal[place] = engine.NewCard(engine.Ace+engine.Rank(i/4), engine.Suit(i%4))
		if place >= stock {
			win = append(win, engine.Move{})
		}
		win = append(win, engine.Move{Card: deal[place], To: engine.SuitStack})
	}
	return deal, win
}

// LadderRest is the last card of each column.
const LadderRest = engine.Columns
