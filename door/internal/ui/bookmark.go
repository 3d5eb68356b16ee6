package ui

import (
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/boards"
	"soldoor/door/internal/ui/events"
	"soldoor/door/internal/ui/help"
	"soldoor/door/internal/ui/menu"
	"soldoor/door/internal/ui/newspage"
	"soldoor/door/internal/ui/options"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/results"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

// followBookmark goes on from the menu. A bookmark is the caller's word, so it leads only
// where keys could, and never spends a game.
func followBookmark(v *screen.Visit, bookmark string) screen.Step {
	kind, which, _ := strings.Cut(bookmark, "-")
	number, notANumber := strconv.ParseUint(which, 10, 64)
	board, isBoard := boardWithID(v, which)
	switch {
	case kind == screen.TableBookmark:
		return takeUp(v, which)
	case kind == screen.ResultBookmark && isBoard:
		if outcome, err := v.Player.LatestOutcome(board); err == nil {
			return results.Open(v, outcome)
		}
	case kind == screen.RecapBookmark && which != "" && which == string(v.Player.Daily().Finished):
		return results.OpenRecap(v, game.Day(which))
	case kind == screen.BoardsBookmark && isBoard:
		return boards.Open(v, board)
	case bookmark == screen.LeagueBookmark && v.LeagueName() != "":
		return boards.OpenLeague(v, game.LeagueDaily)
	case kind == screen.NewsBookmark:
		return newspage.Open(v)
	case kind == screen.OptionsBookmark:
		return options.Open(v, v.ToMenu)
	case kind == screen.HelpBookmark:
		return help.Open(v, v.ToMenu)
	case kind == screen.TournamentBookmark:
		return events.OpenTournament(v)
	case kind == screen.RacesBookmark && v.Config().Race.Enabled:
		return events.OpenRaces(v)
	case kind == screen.RaceBookmark && notANumber == nil && !v.Player.IsGuest():
		return events.OpenRace(v, int64(number))
	case kind == screen.GamesBookmark && !v.Player.IsGuest():
		return events.OpenGames(v)
	case kind == screen.SysopBookmark && v.CheckSysop() == nil:
		return v.OpenSysop(v)
	case kind == view.DailyBookmark:
		return table.Open(v, game.Daily)
	case kind == view.DealBookmark && notANumber == nil:
		return menu.Practise(v, number)
	case kind == view.GameBookmark && notANumber == nil:
		return replay.WatchResult(v, int64(number), nil)
	}
	return screen.Step{}
}

func boardWithID(v *screen.Visit, id string) (game.Board, bool) {
	for _, board := range v.Settings.Boards() {
		if board.ID() == id {
			return board, true
		}
	}
	return game.Board{}, false
}

// takeUp goes to a saved game, if there is one.
func takeUp(v *screen.Visit, modeID string) screen.Step {
	for _, mode := range slices.Concat(v.Settings.Modes(), game.EventModes) {
		switch {
		case mode.ID != modeID:
		case mode == game.Race: // one that has ended meanwhile has a result to show
			return events.TakeUp(v, mode)
		case !v.Player.HasSaved(mode):
		case slices.Contains(game.EventModes, mode):
			return events.TakeUp(v, mode)
		default:
			return table.Open(v, mode)
		}
	}
	return screen.Step{}
}
