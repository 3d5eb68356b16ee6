// Package bulletin keeps the boards as .ans, .asc and .html files for a BBS to show.
package bulletin

import (
	"log/slog"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
)

// An edition is all that the bulletins show at one moment.
type edition struct {
	name         string // the sysop's name for the game
	theme        string
	gameAddress  string // may be empty
	now          time.Time
	boards       []game.Leaders
	events       event.Lists
	league       league.Tables
	news         []game.News
	dailyWinners string
	art          *ansi.Canvas // the sysop's banner; may be nil
}

// Sources are where the bulletins come from.
type Sources struct {
	Clock    clock.Clock
	Settings *settings.Settings
	Games    *play.Service
	Events   *event.Service
	News     *news.Service
	League   *league.Service
	Log      *slog.Logger
}

// readBoards returns an edition with only the boards, which are quick to read however large the BBS.
func (s Sources) readBoards() (e edition, err error) {
	cfg := s.Settings.Config()
	e = edition{name: cfg.Name, now: s.Clock.Now(), art: art.Bulletin.Load(cfg, s.Log)}
	e.theme, e.gameAddress = cfg.Art.Theme, cfg.Web.PublicURL()
	e.boards, err = s.Games.AllLeaders(lines)
	return e, err
}

func (s Sources) readEdition() (e edition, err error) {
	// These take longest, so the boards come after them and are fresh.
	lists, err := s.Events.Lists()
	if err != nil {
		return e, err
	}
	if e, err = s.readBoards(); err != nil {
		return e, err
	}
	e.events = lists
	if e.league, err = s.League.Tables(s.Clock.Today()); err != nil {
		return e, err
	}
	if e.news, err = s.News.Latest(bodyRows); err != nil {
		return e, err
	}
	e.dailyWinners, err = s.News.DailyWinners()
	return e, err
}
