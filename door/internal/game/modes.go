package game

import (
	"fmt"

	"soldoor/engine"
)

// Modes is every game, in the menu's order.
var Modes = []*Mode{Classic, Standard, Vegas, Daily}

// Classic is the 1994 door.
var Classic = &Mode{
	ID: "classic", Name: "Classic", Key: 'C',
	About:   "The 1994 door: draw three, no undo, and 16,200 points for a win.",
	Draws:   []int{3},
	Rules:   func(_, passes int) engine.Rules { return engine.Classic(passes) },
	Ranking: ByTotal, SpendsFreeGames: true,
	Help: func(t Terms) Help {
		passes, win := "as many passes as you like", "A win is 16,200 points."
		if t.Passes > 0 {
			passes = Plural(t.Passes, "pass", "passes")
		}
		if t.FreeGamesPerWin > 0 {
			win = fmt.Sprintf("A win is 16,200 points and %v. Free games keep until your day's games are gone.", Prize{FreeGames: t.FreeGamesPerWin})
		}
		return Help{
			Intro: "The 1994 door. Draw three, with " + passes + " through the stock. A column's face-up cards move as one unit, " +
				"though its last card may go up alone. A card on a suit stack stays there. There is no undo and no hint.",
			Points: [][2]string{{"100", "each card to a suit stack"}, {"500", "all four of a rank, ace to queen"}, {"5,000", "the four kings"}},
			Notes:  []string{win},
		}
	},
}

func standardRules(draw, _ int) engine.Rules { return engine.Standard(draw) }

// Standard is Klondike as today's apps score it.
var Standard = &Mode{
	ID: "standard", Name: "Standard", Key: 'S',
	About: "Today's Klondike: hints, undo, and a bonus for speed.",
	Draws: []int{1, 3}, Rules: standardRules,
	Ranking: ByBestGame, ChargesHints: true, OffersWinnable: true,
	Help: func(Terms) Help {
		return Help{
			Intro: "Draw one, or three by option, with any number of passes. Any part of a run may move, and a card may come back from its suit stack.",
			Points: [][2]string{
				{"+15", "a card to a suit stack, the first time"}, {"+5", "talon to a column"}, {"+5", "a card turned up"},
				{"-15", "the talon turned over"}, {"-5", "suit stack to a column"}, {"-5", "each full 30 seconds"},
				{"-15", "undo"}, {"-5", "a hint, when you have none in hand"},
			},
			Notes: []string{"A win adds 100,000 divided by the seconds taken, counting at least half a second a move. " +
				"The clock runs from your first move, and time away from the table counts too, up to a minute each time."},
		}
	},
}

// Vegas is the casino's game.
var Vegas = &Mode{
	ID: "vegas", Name: "Vegas", Key: 'V',
	About:   "Each deal costs $52, and each card that goes up pays $5.",
	Draws:   []int{1, 3},
	Rules:   func(draw, _ int) engine.Rules { return engine.Vegas(draw) },
	Ranking: ByProfits, RankedPerDay: 5, BarsPeeks: true, OffersBalance: true,
	Help: func(Terms) Help {
		return Help{
			Intro:  "Moves are as in Standard, but there is one pass through the stock at draw one, and three at draw three. Undo and hints are free.",
			Points: [][2]string{{"-$52", "the deal"}, {"+$5", "a card to a suit stack"}, {"-$5", "a card taken back"}, {"+$208", "a win, all told"}},
			Notes: []string{
				"When no moves are left, N settles the game. With Vegas cumulative on in Options, your balance carries on, one for each draw.",
				"Undoing a move that showed a new card ends the game for the boards. You are asked first.",
			},
		}
	},
}

// Daily is the daily challenge.
var Daily = &Mode{
	ID: "daily", Name: "Daily", Key: 'D',
	About: "One deal a day for everyone, and it can always be won.",
	Draws: []int{1}, Rules: standardRules,
	Ranking: ByDaysWon, ChargesHints: true, Daily: true, PractisedAs: Standard,
	Help: func(Terms) Help {
		return Help{
			Intro: "One deal a day, the same for everyone and proved winnable, played and scored as Standard at draw one. " +
				"Try as often as you like; you can finish it once. The day's board goes by fewest moves over all your tries, undos included, then by time. " +
				fmt.Sprintf("Each finished day brings a hint and adds 1 to a bar of %d. A missed day loses nothing. On top of that:", FullProgress),
			Points: [][2]string{
				{"At 10", Milestone(10).String()}, {"At 20", Milestone(20).String()}, {"At 30", Milestone(30).String() + ", and the bar starts again"},
			},
			Notes: []string{"After a win, S shares your card on the day's wall. A try under way at midnight has 30 minutes more."},
		}
	},
}
