package help

import (
	"fmt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// howToPlay names no key or gesture, so it is true of both. The next page has those.
func howToPlay() page {
	return newPage("How to play",
		view.Plain("Fill the four ").Strong("suit stacks").Plain(", each from ace to king, and you win. "+
			"An empty one shows an A."),
		view.Plain("The seven ").Strong("columns").
			Plain(" build down in alternating colours: a red 6 goes on a black 7. "+
				"A face-down card turns up when it is uncovered. "+
				"Only a king, or a run headed by one, goes to an empty column."),
		view.Plain("For more cards, draw from the ").Strong("stock").Plain(" onto the ").Strong("talon").
			Plain(", whose top card can be played. "+
				"Drawing from an empty stock turns the talon over for another pass, if the game has one left."),
		view.Strong("To win more:").Plain(" send aces and twos up at once, uncover face-down cards before all else, "+
			"and empty a column only when a king is waiting."),
		view.Plain("Once only drawing and playing up is left, the game offers to finish itself. "+
			`"No moves left" appears only when that is proved.`),
		view.Aside("The next page shows how to move the cards."),
	)
}

func aboutMode(mode *game.Mode, terms game.Terms) page {
	help := game.Help{Intro: mode.About}
	if mode.Help != nil {
		help = mode.Help(terms)
	}
	var points view.Terms
	for _, point := range help.Points {
		points = append(points, view.NewPair(point[0], point[1]))
	}
	p := newPage(mode.Name, view.Plain(help.Intro), points)
	for _, note := range help.Notes {
		p.blocks = append(p.blocks, view.Plain(note))
	}
	switch {
	case terms.GamesPerDay > 0:
		p.blocks = append(p.blocks, view.Plain("You have "+game.Plural(terms.GamesPerDay, "game", "games")+" a day. "+
			"A game is charged when it is dealt, not when you resume it."))
	case !mode.Daily:
		p.blocks = append(p.blocks, view.Plain("You may play as many games as you like."))
	}
	return p
}

func aids(v *screen.Visit) page {
	allowed := game.Plural(v.Config().RankedHints, "hint", "hints")
	return newPage("Hints and undo",
		view.Plain("A ").Strong("hint").Plain(" moves a card, with the draws that lead to it. "+
			"It says why, and knows only the cards that you have seen. "+
			"In Standard and the Daily each spends one of your hints in hand, or costs 5 points."),
		view.Plain("The boards allow "+allowed+" a game, "+
			"counted over all tries in the Daily. "+
			"With one more they take your score as it stood, and no win. You are asked first. "+
			"Only your own statistics, balance and daily progress count the whole game."),
		view.Strong("Undo").Plain(" goes back a move at a time, as far as the deal. "+
			"It takes back that move's points, but never the time, or what hints and undos cost. "+
			"In Vegas, undoing a move that showed a new card counts as one hint too many."),
	)
}

func coach() page {
	return newPage("Reviews and grades",
		view.Plain("After a game, its ").Strong("review").Plain(" draws your chance of winning after each move, "+
			"from what you could see then. At a mistake it shows your move and a better one, "+
			"and you can try again from there."),
		view.Plain("Hints and reviews come from the ").Strong("house").
			Plain(" player, which never sees a face-down card. "+
				"Every deal that is called winnable is one that it wins, so hints from the start win it too."),
		view.Plain("Such a deal has a ").Strong("grade").Plain(": easy, medium or hard. "+
			"Ask for one in Options or in practice. The Daily goes from easy on Monday to hard on Saturday, and its ").
			Strong("par").Plain(" is the house's number of moves."),
	)
}

func events() page {
	return newPage("Tournaments and races",
		view.Plain("Both are secret, winnable deals, with one attempt at each and no hints or undo. "+
			"They cost none of the day's games."),
		view.Plain("In a ").Strong("tournament").Plain(" you play the deals in any calls before its last day ends. "+
			"On each, with a card up, you get a point for every entrant with fewer, or a longer win, "+
			"and half for a tie. "+
			"A new one begins each Monday."),
		view.Plain("A ").Strong("race").Plain(" lasts 8 minutes, and its clock never stops. "+
			"More cards up wins, then less time. "+
			"P finds a rival: another player's recorded game, or the house. "+
			"C challenges someone, live if they are on. Walking out is a loss. "+
			"Your games, on the menu, has every challenge, result and replay."),
		view.Plain(fmt.Sprintf("Ratings move only when P has paired two people, for up to %d of their races a week.",
			race.RatedPerWeek)),
	)
}

func league(name string) page {
	classic := fmt.Sprintf("The month's points, from each day's first %d games.", game.LeagueGamesPerDay)
	return newPage("League",
		view.Plain("This BBS plays in ").Strong(name).Plain(". There is nothing to enter: just play. ").
			Key("L").Plain(" on the menu has the tables."),
		view.Terms{
			view.NewPair("Daily", "One deal for every BBS. Fewest moves wins."),
			view.NewPair("Tournament", "The week's deals are the same on every BBS."),
			view.NewPair("Classic", classic),
			view.NewPair("BBSes", "Each is ranked by its best three players."),
		},
		view.Plain("The other BBSes see your name and those games, and nothing else of you. "+
			"You can watch theirs on any deal that you have finished."),
	)
}

func records(v *screen.Visit) page {
	times := view.Lines{
		view.Plain("The day turns at midnight on the BBS's clock, which is in " + v.UntilTomorrow() + "."),
	}
	if idle := v.Config().IdleMinutes; idle > 0 {
		times = append(times, view.Plain("A call ends after "+game.Plural(idle, "minute", "minutes")+" without a key."))
	}
	return newPage("Saved games and boards",
		view.Plain("Unless you are a guest, every move is saved. Leave or hang up, and each game waits for you. "+
			"It counts when you win it or end it. "+
			"One in which you made no move only stays charged, and ends a streak."),
		view.Plain("The boards run by the month, and each says how it ranks. Equal figures share a place. "+
			"There, C changes the list, N and P turn its pages, and W watches the game behind a row."),
		view.Strong("Practice").Plain(" is a deal chosen by number, or a replay. "+
			"It is not saved, costs no game and counts for nothing."),
		times,
	)
}

func missingClub() page {
	return newPage("If the club does not show",
		view.Plain("On a PC's character set the suits are control codes, "+
			"and some terminals swallow them, the club most of all."),
		view.Plain("Below should be a club, a diamond, a heart and a spade. "+
			"If one is missing or the cards are out of line, press ").Key("*").Plain(" for letters: C, D, H and S."),
		view.Plain("For the symbols, use SyncTERM, or set your terminal to UTF-8 and call again. "+
			"If the edges of the cards are rubbish, change the character set in Options."),
		view.SampleCards{},
	)
}
