package game

import "fmt"

func classicHelp(t Terms) Help {
	passes := "as many passes as you like"
	if t.Passes > 0 {
		passes = Plural(t.Passes, "pass", "passes")
	}
	win := "A win is 16,200 points."
	if t.FreeGamesPerWin > 0 {
		prize := Prize{FreeGames: t.FreeGamesPerWin}
		win = fmt.Sprintf("A win is 16,200 points and %v. Free games keep until your day's games are gone.", prize)
	}
	return Help{
		Intro: "The 1994 door. Draw three, with " + passes + " through the stock. " +
			"A column's face-up cards move as one unit, though its last card may go up alone. " +
			"A card on a suit stack stays there. There is no undo and no hint.",
		Points: [][2]string{
			{"100", "each card to a suit stack"},
			{"500", "all four of a rank, ace to queen"},
			{"5,000", "the four kings"},
		},
		Notes: []string{win},
	}
}

func standardHelp(Terms) Help {
	return Help{
		Intro: "Draw one, or three by option, with any number of passes. " +
			"Any part of a run may move, and a card may come back from its suit stack.",
		Points: [][2]string{
			{"+15", "a card to a suit stack, the first time"},
			{"+5", "talon to a column"},
			{"+5", "a card turned up"},
			{"-15", "the talon turned over"},
			{"-5", "suit stack to a column"},
			{"-5", "each full 30 seconds"},
			{"-15", "undo"},
			{"-5", "a hint, when you have none in hand"},
		},
		Notes: []string{
			"A win adds 100,000 divided by the seconds taken. The clock runs from your first move, " +
				"and counts at least half a second a move and a second for each try that plays nothing. " +
				"Time away from the table counts too, up to a minute each time.",
		},
	}
}

func vegasHelp(Terms) Help {
	return Help{
		Intro: "Moves are as in Standard, but there is one pass through the stock at draw one, " +
			"and three at draw three. Undo and hints are free.",
		Points: [][2]string{
			{"-$52", "the deal"},
			{"+$5", "a card to a suit stack"},
			{"-$5", "a card taken back"},
			{"+$208", "a win, all told"},
		},
		Notes: []string{
			"When no moves are left, N settles the game. " +
				"With Vegas cumulative on in Options, your balance carries on, one for each draw.",
			"Undoing a move that showed a new card ends the game for the boards. You are asked first.",
		},
	}
}

func dailyHelp(Terms) Help {
	return Help{
		Intro: "One deal a day, the same for everyone and proved winnable, " +
			"played and scored as Standard at draw one. Try as often as you like; you can finish it once. " +
			"The day's board goes by fewest moves over all your tries, undos included, then by time. " +
			fmt.Sprintf("Each finished day brings a hint and adds 1 to a bar of %d. ", FullProgress) +
			"A missed day loses nothing. On top of that:",
		Points: [][2]string{
			{"At 10", Milestone(10).String()},
			{"At 20", Milestone(20).String()},
			{"At 30", Milestone(30).String() + ", and the bar starts again"},
		},
		Notes: []string{
			"After a win, S shares your card on the day's wall. A try under way at midnight has 30 minutes more.",
		},
	}
}
