package look

import (
	"fmt"
	"slices"

	"soldoor/door/internal/view"
	"soldoor/engine"
)

// tableSections puts the talon after the columns, so that a draw prints only that.
func (f flow) tableSections(v *view.View, table *view.Table) []section {
	var stacked []engine.Card
	for suit := range engine.Spades + 1 {
		stacked = append(stacked, table.Reachable(view.StackSpot(suit))...)
	}
	cards := []string{"Suit stacks: " + view.CardsInWords(stacked)}
	for pile := range engine.Pile(engine.Columns) {
		cards = append(cards, table.InWords(view.Spot{Pile: pile}))
	}
	title := f.style.inked(v.Title)
	talon, stock := table.InWords(view.TalonSpot), stockInWords(&table.Piles)
	figures := f.figuresInWords(slices.Concat(v.Figures, timeLeftFigure(v)))
	sections := []section{
		{lines: []string{title, keysInWords(v)}, state: title},
		{lines: cards},
		{lines: []string{talon, stock, figures}, state: fmt.Sprintln(talon, stock, table.MovesMade)},
	}
	if table.Review != nil {
		return append(sections, f.reviewSections(table.Review)...)
	}
	return sections
}

// tableKeysInWords tells of letters in place of a cursor that cannot be seen. The keys
// are named only once, so it has those too that are off for now.
func tableKeysInWords(commands []view.Command) string {
	words := "Keys: Enter draws, A to G or T picks up, then A to G places or 8 plays up, L lists the table, 0 play"
	for _, c := range commands {
		if !c.Unlisted && !c.Cursor && c.Name != view.Draw {
			words += ", " + view.KeyName(c.Keys) + " " + c.Label
		}
	}
	return words
}

func stockInWords(piles *view.Piles) string {
	words := fmt.Sprintf("Stock: %d", piles.Stock)
	switch {
	case piles.LastPass:
		return words + ", no turn-over left"
	case piles.Stock == 0 && len(piles.Talon) > 0:
		return words + ", Enter turns the talon over"
	}
	return words
}
