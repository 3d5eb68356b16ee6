package screen

import (
	"soldoor/door/internal/play"
	"soldoor/door/internal/view"
)

// The kinds of [view.View.Bookmark], besides those of links. A screen that has none is
// come back to at the menu.
const (
	MenuBookmark       = "menu"
	TableBookmark      = "table" // with a mode's ID
	PracticeBookmark   = "table-practice"
	ResultBookmark     = "result" // with a board's ID
	RecapBookmark      = "recap"  // with a day
	BoardsBookmark     = "boards" // with a board's ID
	LeagueBookmark     = "boards-league"
	NewsBookmark       = "news"
	OptionsBookmark    = "options"
	HelpBookmark       = "help"
	TournamentBookmark = "tournament"
	RacesBookmark      = "races"
	RaceBookmark       = "race" // with its ID
	GamesBookmark      = "games"
	SysopBookmark      = "sysop"
)

// ResultBookmarkOf returns the bookmark of a game's result.
func ResultBookmarkOf(ended *play.Outcome) string {
	if ended.Practice {
		return ResultBookmark
	}
	return view.Bookmark(ResultBookmark, ended.Board.ID())
}
