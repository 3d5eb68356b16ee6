// Package bulletin keeps the boards as .ans, .asc and .html files for a BBS to show.
package bulletin

import (
	"log/slog"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
)

// An edition is all that the bulletins show at one moment.
type edition struct {
	name         string // the sysop's name for the game
	now          time.Time
	boards       []game.Leaders
	events       event.Lists
	league       league.Tables
	news         []game.News
	dailyWinners string
	art          *ansi.Canvas // the sysop's banner; may be nil
}

// readBoards returns an edition with only the boards, which are quick to read however large the BBS.
func readBoards(games *play.Service, log *slog.Logger) (e edition, err error) {
	e = edition{name: games.Config().Name, now: games.Now(), art: art.Bulletin.Load(games.Config(), log)}
	e.boards, err = games.AllLeaders(lines)
	return e, err
}

func readEdition(
	games *play.Service, events *event.Service, latest *news.Service, leagues *league.Service, log *slog.Logger,
) (e edition, err error) {
	// These take longest, so the boards come after them and are fresh.
	lists, err := events.Lists()
	if err != nil {
		return e, err
	}
	if e, err = readBoards(games, log); err != nil {
		return e, err
	}
	e.events = lists
	if e.league, err = leagues.Tables(games.Today()); err != nil {
		return e, err
	}
	if e.news, err = latest.Latest(bodyRows); err != nil {
		return e, err
	}
	e.dailyWinners, err = latest.DailyWinners()
	return e, err
}
