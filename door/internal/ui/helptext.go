package ui

import (
	"fmt"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

type helpPage struct {
	title  string
	lines  []string // paragraphs, wrapped to the screen
	sample bool     // four cards are drawn under the text
}

// helpPages returns the help for the games that are on, with the sysop's limits.
func (u *UI) helpPages() []helpPage {
	pages := []helpPage{keysHelp(), rulesHelp()}
	aids := false
	for _, kind := range u.Games.Kinds() {
		pages = append(pages, helpPage{title: play.KindName(kind), lines: u.gameHelp(kind)})
		aids = aids || kind != store.Classic
	}
	if aids {
		pages = append(pages, u.aidsHelp())
	}
	return append(pages, u.recordsHelp(), clubHelp())
}

const keyNamesWidth = 14

func keysHelp() helpPage {
	page := helpPage{title: "Keys"}
	for _, k := range [][2]string{
		{"Enter", "Draw, or turn the talon over"},
		{"4 6, arrows", "One column left or right"},
		{"2, Down", "Between the columns and the talon"},
		{"5, Space", "Pick up; again to place. Esc puts back"},
		{"8, Up", "Play the card to its suit stack"},
		{"A to G, T", "Pick up or place at that column or the talon: C F, or T 8"},
		{"0, Insert", "Tap: send the card wherever it can go"},
		{"7, Home", "Step through the suit stacks, to take a card back"},
		{"9, PgUp", "Play up all that is safe, or finish the game"},
		{"-, U", "Undo (not in Classic)"},
		{"+, H", "Hint (not in Classic)"},
		{"N", "End this game"},
		{"R", "End this game and replay the deal"},
		{"O, ?, *", "Options; help; suits as symbols or letters"},
		{"L, Ctrl-L", "Draw the screen again"},
		{"Q", "To the menu; the game is kept"},
		{"Mouse", "Click the stock to draw, click a card to tap it, or drag it"},
	} {
		page.lines = append(page.lines, keycap.on(fit(k[0], keyNamesWidth))+k[1])
	}
	return page
}

func rulesHelp() helpPage {
	return helpPage{title: "Klondike", lines: []string{
		"Fill the four " + strong.on("suit stacks") + ", each from ace to king, and you win.",
		"",
		"The seven " + strong.on("columns") + " build down in alternating colours: a red 6 goes on a black 7. " +
			"A face-down card turns up when it is uncovered. Only a king, or a run headed by one, goes to an empty column.",
		"",
		"Enter draws from the " + strong.on("stock") + " onto the " + strong.on("talon") + ", whose top card can be played. " +
			"When the stock is empty, Enter turns the talon over for another pass, if the game has one left.",
		"",
		"Once every card is in sight and the talon is empty, 9 finishes the game for you, and even leaving is a win.",
		"",
		"\"No moves left\" appears only when it is proved that nothing can get you further.",
	}}
}

func pointsTable(rows ...string) []string {
	var lines []string
	for i := 0; i < len(rows); i += 2 {
		lines = append(lines, strong.on(fmt.Sprintf("%7s", rows[i]))+"  "+rows[i+1])
	}
	return lines
}

func allowanceInWords(perDay int) string {
	if perDay == 0 {
		return "You may play as many games as you like."
	}
	return "You have " + play.Plural(perDay, "game", "games") + " a day. A game is charged when it is dealt, not when you resume it."
}

func (u *UI) gameHelp(kind store.Kind) []string {
	cfg := u.Games.Config
	switch kind {
	case store.Classic:
		passes := "as many passes as you like"
		if cfg.Classic.Passes > 0 {
			passes = play.Plural(cfg.Classic.Passes, "pass", "passes")
		}
		win := "A win is 16,200 points."
		if prize := prizeInWords(play.Prize{FreeGames: cfg.Classic.FreeGamesPerWin}); prize != "" {
			win = "A win is 16,200 points and " + prize + ". Free games keep until your day's games are gone."
		}
		return append(append([]string{
			"The 1994 door. Draw three, with " + passes + " through the stock. A column's face-up cards move as one unit, " +
				"though its last card may go up alone. A card on a suit stack stays there. There is no undo and no hint.", ""},
			pointsTable("100", "each card to a suit stack", "500", "all four of a rank, ace to queen", "5,000", "the four kings")...),
			"", win, "", allowanceInWords(cfg.Classic.GamesPerDay))
	case store.Standard:
		return append(append([]string{
			"Draw one, or three by option, with any number of passes. Any part of a run may move, and a card may come back from its suit stack.", ""},
			pointsTable("+15", "a card to a suit stack, the first time", "+5", "talon to a column", "+5", "a card turned up",
				"-15", "the talon turned over", "-5", "suit stack to a column", "-5", "each full 30 seconds", "-15", "undo",
				"-5", "a hint, when you have none in hand")...),
			"", "A win adds 100,000 divided by the seconds taken, counting at least half a second a move. "+
				"The clock runs from your first move, while the table is on screen.", "", allowanceInWords(cfg.Standard.GamesPerDay))
	case store.Vegas:
		return append(append([]string{
			"Moves are as in Standard, but there is one pass through the stock at draw one, and three at draw three. Undo and hints are free.", ""},
			pointsTable("-$52", "the deal", "+$5", "a card to a suit stack", "-$5", "a card taken back", "+$208", "a win, all told")...),
			"", "When no moves are left, N settles the game. With Vegas cumulative on in Options, your balance carries on, one for each draw.",
			"", allowanceInWords(cfg.Vegas.GamesPerDay))
	}
	return []string{
		"One deal a day, the same for everyone and proved winnable, played and scored as Standard at draw one. " +
			"Try as often as you like; you can finish it once. The day's board goes by fewest tries, then by score.",
		"",
		fmt.Sprintf("Each finished day brings a hint and adds 1 to a bar of %d. A missed day loses nothing. On top of that:", play.FullProgress),
		"",
		"At 10: " + prizeInWords(play.Milestone(10)),
		"At 20: " + prizeInWords(play.Milestone(20)),
		"At 30: " + prizeInWords(play.Milestone(30)) + ", and the bar starts again",
		"",
		"After a win, S shares your card on the day's wall.",
	}
}

func (u *UI) aidsHelp() helpPage {
	return helpPage{title: "Hints and undo", lines: []string{
		"A " + strong.on("hint") + " plays a move. If the game can still be won, hints lead to the win; if not, they play the most useful move. " +
			"In Standard and the Daily each spends one of your hints in hand, or costs 5 points.",
		"",
		"Hints see the face-down cards, so the boards allow " + play.Plural(u.Games.Config.RankedHints, "hint", "hints") +
			" a game, counted over all tries in the Daily. With one more they take your score as it stood, and no win. You are asked first. " +
			"Your statistics, balance and daily progress still count the whole game.",
		"",
		strong.on("Undo") + " goes back a move at a time, as far as the deal. It takes back that move's points, " +
			"but never the time, or what hints and undos cost.",
	}}
}

func (u *UI) recordsHelp() helpPage {
	cfg := u.Games.Config
	lines := []string{
		"Unless you are a guest, every move is saved. Leave or hang up, and each game waits for you. " +
			"It counts when you win it or end it. One in which you made no move is no loss.",
		"",
		fmt.Sprintf("The boards run by the month: Classic by total points, Standard by best game, "+
			"Vegas by the net of each day's first %d deals, and the Daily by days won.", play.RankedVegasDeals),
		"",
		strong.on("Practice") + " is a deal chosen by number, or a replay. It is not saved, costs no game and counts for nothing.",
		"",
		"The day turns at midnight on the board's clock, which is in " + hoursAndMinutes(u.Games.UntilTomorrow()) + ".",
	}
	if cfg.IdleMinutes > 0 {
		lines = append(lines, "A call ends after "+play.Plural(cfg.IdleMinutes, "minute", "minutes")+" without a key.")
	}
	return helpPage{title: "Saved games and boards", lines: lines}
}

func clubHelp() helpPage {
	return helpPage{title: "If the club does not show", sample: true, lines: []string{
		"On a PC's character set the suits are control codes, and some terminals swallow them, the club most of all.",
		"",
		"Below should be a club, a diamond, a heart and a spade. If one is missing or the cards are out of line, press " +
			keycap.on("*") + " for letters: C, D, H and S.",
		"",
		"For the symbols, use SyncTERM, or set your terminal to UTF-8 and call again. " +
			"If the edges of the cards are rubbish, change the character set in Options.",
	}}
}
