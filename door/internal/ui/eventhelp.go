package ui

import (
	"fmt"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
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

func leagueHelp(name string) helpPage {
	return helpPage{"League", look.Stack{
		look.Text{"This BBS plays in " + look.Strong.On(name) + ". There is nothing to enter: just play. " + look.Keycap.On("L") + " on the menu has the tables."},
		look.Terms{
			{"Daily", "One deal for every BBS. Fewest moves wins."},
			{"Tournament", "The week's deals are the same on every BBS."},
			{"Classic", fmt.Sprintf("The month's points, from each day's first %d games.", game.LeagueGamesPerDay)},
			{"BBSes", "Each is ranked by its best three players."},
		},
		look.Text{"The other BBSes see your name and those games, and nothing else of you. You can watch theirs on any deal that you have finished."},
	}}
}
