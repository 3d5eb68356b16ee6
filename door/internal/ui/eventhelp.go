package ui

import (
	"fmt"

	"soldoor/door/internal/event"
	"soldoor/door/internal/look"
)

func eventsHelp() helpPage {
	return helpPage{"Tournaments and races", look.Stack{
		look.Text{"Both are secret, winnable deals, with one attempt at each and no hints or undo. They cost none of the day's games."},
		look.Text{"In a " + look.Strong.On("tournament") + " you play the deals in any calls before its last day ends. On each you get a point " +
			"for every entrant with fewer cards up, or a longer win, and half for a tie. A new one begins each Monday."},
		look.Text{"A " + look.Strong.On("race") + " lasts 8 minutes, and its clock never stops. More cards up wins, then less time. " +
			"P finds a rival: another player's recorded game, or the house. C challenges someone, live if they are on. Walking out is a loss."},
		look.Text{fmt.Sprintf("Ratings move only when P has paired two people, for up to %d of their races a week.", event.RatedPerWeek)},
	}}
}
