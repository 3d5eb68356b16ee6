package hub

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// furthestAhead is a day for the zones, and one for a member's clock.
const furthestAhead = 2

// gameID keeps one BBS's keys from meeting another's.
func gameID(bbs store.HubBBS, key wire.Key) game.LeagueGameID {
	hash := binary.BigEndian.Uint64(digest(fmt.Sprint(key, " ", bbs.FirstName)))
	return game.LeagueGameID(hash>>1 | 1) // above 0
}

// checkClaim returns what is wrong with a result before its moves are looked at, if
// today is between two days.
func checkClaim(r wire.Result, earliest, latest game.Day) error {
	switch {
	case r.Player == 0 || r.Name == "":
		return errors.New("it names no player")
	case !r.Day.Valid() || r.Contest.Series.On(r.Day) != r.Contest:
		return errors.New("its day is not one of that contest's")
	case r.Day > latest.Plus(furthestAhead):
		return errors.New("its day has not come")
	case r.Contest.First < game.LeagueKeepsFrom(earliest):
		return errors.New("that contest is no longer kept")
	case len(r.Tries) == 0 || len(r.Tries) > 1 && !r.Contest.Series.Board.Mode.Daily:
		return fmt.Errorf("it has %d tries", len(r.Tries))
	}
	return r.CheckSize()
}

// judge plays a result through the engine, and works out its figures or says why it has none.
func judge(r wire.Result, deals []uint64) (result store.HubResult, why error) {
	series := r.Contest.Series
	if series.Deals > 0 && !slices.Contains(deals, r.Deal) {
		return result, errors.New("it is not on the league's deal")
	}
	tries := make([]game.LeagueTry, len(r.Tries))
	for i, moves := range r.Tries {
		replay := game.NewReplay(series.Board, game.LeaguePasses, engine.Numbered(r.Deal))
		if replay.Actions, why = moves.Actions(); why != nil {
			return result, why
		}
		if tries[i].Game, why = replay.Play(); why != nil {
			return result, why
		}
		tries[i].CountedMoves = replay.CountedMoves()
	}
	result = store.HubResult{
		LeagueResult: game.LeagueResult{Player: r.Player, Deal: r.Deal},
		Contest:      r.Contest,
		Day:          r.Day,
		Name:         r.Name,
		Moves:        string(r.Tries[len(r.Tries)-1]),
	}
	result.Figure, result.Count, why = series.Score(tries)
	return result, why
}
