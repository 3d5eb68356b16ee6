package ui

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

type helpPage struct {
	title  string
	blocks look.Stack
}

// helpPages returns the help for the games that are on, with the sysop's limits.
func helpPages(v *visit) []helpPage {
	pages := []helpPage{{"Keys", look.Stack{keysHelp}}, rulesHelp()}
	for _, mode := range v.Games.Modes() {
		pages = append(pages, modeHelp(mode, v.Games.Terms(mode)))
	}
	if v.modes((*game.Mode).Aids) != nil {
		pages = append(pages, aidsHelp(v))
	}
	pages = append(pages, eventsHelp())
	if name := v.leagueName(); name != "" {
		pages = append(pages, leagueHelp(name))
	}
	return append(pages, newsHelp(v), recordsHelp(v), clubHelp())
}

var keysHelp = look.Terms{
	{"Enter", "Draw, or turn the talon over"},
	{"4 6, arrows", "One column left or right"},
	{"2, Down", "Between the columns and the talon"},
	{"5, Space", "Pick up; again to place. Esc puts back"},
	{"8, Up", "Play the card to its suit stack"},
	{"A to G, T", "Pick up or place at that column or the talon: C F, or T 8"},
	{"0, Insert", "Tap: send the card wherever it can go"},
	{"7, Home", "Step through the suit stacks, to take a card back"},
	{"9, PgUp", "Play up all that is safe (at draw 3, from the columns only), or finish the game"},
	{"-, U", "Undo (not in Classic)"},
	{"+, H", "Hint (not in Classic)"},
	{"N", "End this game; D then deals the next at once"},
	{"R", "End this game and replay the deal"},
	{"O, ?, *", "Options; help; suits as symbols or letters"},
	{"L, Ctrl-L", "Draw the screen again"},
	{"Q", "To the menu; the game is kept"},
	{"Mouse", "Click the stock to draw, click a card to tap it, or drag it"},
}

func rulesHelp() helpPage {
	return helpPage{"Klondike", look.Stack{look.Text{
		"Fill the four " + look.Strong.On("suit stacks") + ", each from ace to king, and you win.",
		"",
		"The seven " + look.Strong.On("columns") + " build down in alternating colours: a red 6 goes on a black 7. " +
			"A face-down card turns up when it is uncovered. Only a king, or a run headed by one, goes to an empty column.",
		"",
		"Enter draws from the " + look.Strong.On("stock") + " onto the " + look.Strong.On("talon") + ", whose top card can be played. " +
			"When the stock is empty, Enter turns the talon over for another pass, if the game has one left.",
		"",
		"Once no card is face down and the rest is only drawing and playing up, 9 finishes the game for you, and even leaving is a win.",
		"",
		"\"No moves left\" appears only when it is proved that nothing can get you further.",
	}}}
}

func modeHelp(mode *game.Mode, terms game.Terms) helpPage {
	help := game.Help{Intro: mode.About}
	if mode.Help != nil {
		help = mode.Help(terms)
	}
	if terms.GamesPerDay > 0 {
		help.Notes = append(help.Notes, "You have "+game.Plural(terms.GamesPerDay, "game", "games")+" a day. A game is charged when it is dealt, not when you resume it.")
	} else if !mode.Daily {
		help.Notes = append(help.Notes, "You may play as many games as you like.")
	}
	page := helpPage{mode.Name, look.Stack{look.Text{help.Intro}, look.Terms(help.Points)}}
	for _, note := range help.Notes {
		page.blocks = append(page.blocks, look.Text{note})
	}
	return page
}

func aidsHelp(v *visit) helpPage {
	return helpPage{"Hints and undo", look.Stack{look.Text{
		"A " + look.Strong.On("hint") + " moves a card, with the draws that lead to it. If the game can still be won, hints lead to the win; if not, they play the most useful move. " +
			"In Standard and the Daily each spends one of your hints in hand, or costs 5 points.",
		"",
		"Hints see the face-down cards, so the boards allow " + game.Plural(v.Games.Config().RankedHints, "hint", "hints") +
			" a game, counted over all tries in the Daily. With one more they take your score as it stood, and no win. You are asked first. " +
			"Your statistics, balance and daily progress still count the whole game.",
		"",
		look.Strong.On("Undo") + " goes back a move at a time, as far as the deal. It takes back that move's points, " +
			"but never the time, or what hints and undos cost. In Vegas, undoing a move that showed a new card counts as one hint too many.",
	}}}
}

func recordsHelp(v *visit) helpPage {
	cfg := v.Games.Config()
	lines := look.Text{
		"Unless you are a guest, every move is saved. Leave or hang up, and each game waits for you. " +
			"It counts when you win it or end it. One in which you made no move is no loss, but it ends a streak.",
		"",
		"The boards run by the month, and each says how it ranks. Equal figures share a place. " +
			"There, C changes the list, N and P turn its pages, and W watches the game behind a row.",
		"",
		look.Strong.On("Practice") + " is a deal chosen by number, or a replay. It is not saved, costs no game and counts for nothing.",
		"",
		"The day turns at midnight on the BBS's clock, which is in " + v.untilTomorrow() + ".",
	}
	if cfg.IdleMinutes > 0 {
		lines = append(lines, "A call ends after "+game.Plural(cfg.IdleMinutes, "minute", "minutes")+" without a key.")
	}
	return helpPage{"Saved games and boards", look.Stack{lines}}
}

func clubHelp() helpPage {
	return helpPage{"If the club does not show", look.Stack{look.Text{
		"On a PC's character set the suits are control codes, and some terminals swallow them, the club most of all.",
		"",
		"Below should be a club, a diamond, a heart and a spade. If one is missing or the cards are out of line, press " +
			look.Keycap.On("*") + " for letters: C, D, H and S.",
		"",
		"For the symbols, use SyncTERM, or set your terminal to UTF-8 and call again. " +
			"If the edges of the cards are rubbish, change the character set in Options.",
	}, look.Sample{}}}
}
