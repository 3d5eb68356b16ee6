package hub

import (
	"errors"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

// Why a hub cannot take a result that is sound in itself.
var (
	errOthersPlayer   = errors.New("its player belongs to another BBS")
	errSecondResult   = errors.New("its player has a result for that deal already")
	errTooManyGames   = errors.New("its player has had all the games that count on that day")
	errTooManyPlayers = errors.New("its BBS has all the players that a league takes from one")
)

// formerGamesPerDay were kept and counted in the months that ended under format 2.
const formerGamesPerDay = 10

// A batch is what a stretch of a member's journal holds, once its results are proved.
type batch struct {
	store.Stretch
	names     map[game.Tag]string // empty for a player who is gone
	withdrawn []game.LeagueGameID
	results   []store.HubResult
	// running is the first day of the earliest month that is not over.
	running game.Day
}

// save returns why each result that it has left out was refused, or store.ErrStale.
func (b batch) save(tables store.HubTables) (refused map[game.LeagueGameID]error, err error) {
	err = tables.Take(b.Stretch, func(rows *store.HubBatch) {
		rows.CountAnewFrom(b.running)
		// What goes comes first, since it may make room: two merged players keep one win.
		for tag, name := range b.names {
			rows.Rename(tag, name)
		}
		for _, id := range b.withdrawn {
			rows.Withdraw(id)
		}
		refused = map[game.LeagueGameID]error{}
		for _, r := range b.results {
			if r.Moves == "" && rows.IsFormer(r.Contest) {
				continue // a deal left unplayed was not one of the day's games then
			}
			if refusal := b.add(rows, r); refusal != nil {
				refused[r.Game] = refusal
			} else if r.Contest.Series.Deals == 0 {
				rows.NoteArrival(r)
			}
		}
		rows.AddUp(func(c game.Contest) int { return perDay(rows, c, game.LeagueGamesPerDay) })
	})
	return refused, err
}

// perDay returns a limit on a player's games in a day, unless the contest has the former one.
func perDay(rows *store.HubBatch, c game.Contest, limit int) int {
	if rows.IsFormer(c) {
		return formerGamesPerDay
	}
	return limit
}

// add takes a result that the hub has already as no news. A merge of players may change
// whose a game is and what led up to it, but never the game.
func (b batch) add(rows *store.HubBatch, r store.HubResult) (refusal error) {
	before := rows.Result(r.Game)
	isKnown := before.Game != 0
	isSameGame := before.Contest == r.Contest && before.Deal == r.Deal && before.Moves == r.Moves
	owner := rows.BBSOf(r.Player)
	switch {
	case owner != 0 && owner != b.BBS:
		return errOthersPlayer
	case isKnown && isSameGame && before.LeagueResult == r.LeagueResult:
		rows.Rename(r.Player, r.Name)
		return nil
	case isKnown && !isSameGame, rows.HasAnother(r):
		return errSecondResult
	// More of a day is kept than counts, so that the next game can take the place of one that is struck.
	case r.Contest.Series.Deals == 0 && rows.GamesThatDay(r) >= perDay(rows, r.Contest, wire.MostGamesPerDay):
		return errTooManyGames
	case owner == 0 && rows.Players() >= wire.MostPlayers:
		return errTooManyPlayers
	case owner == 0:
		rows.AddPlayer(r.Player, r.Name)
	default:
		rows.Rename(r.Player, r.Name)
	}
	if isKnown {
		rows.Withdraw(r.Game)
	}
	rows.Add(r)
	return nil
}
