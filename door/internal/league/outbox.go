package league

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

// enoughMoves, in bytes, ends a request well short of its limit.
const enoughMoves = wire.LongestRequest / 4

// derive returns what only the installation with this secret could make of some words.
func derive(secret []byte, words ...string) []byte {
	mac := hmac.New(sha256.New, secret)
	fmt.Fprintf(mac, "league %q", words)
	return mac.Sum(nil)
}

func deriveNumber(secret []byte, words ...string) int64 {
	return int64(binary.BigEndian.Uint64(derive(secret, words...))>>1 | 1)
}

func tagOf(secret []byte, bbs string, player store.Identity) game.Tag {
	return game.Tag(deriveNumber(secret, "player", bbs, player.Realm, player.Login))
}

// An outbox turns the journal into requests. It names players and results by what a
// restored backup would name them by again, which their own numbers are not.
type outbox struct {
	store  *store.Store
	secret []byte
	bbs    string
	since  game.Day
}

// fill adds the changes that the hub has not had, or as many as fit.
func (o outbox) fill(r *wire.Request) (tooLarge []string, err error) {
	after, entries, err := o.store.Unsent(wire.MostChanges)
	if err != nil {
		return nil, err
	}
	r.After, r.Names, r.More = after, map[game.Tag]string{}, len(entries) == wire.MostChanges
	moves, sent := 0, map[wire.Key]bool{}
	for _, e := range entries {
		if moves >= enoughMoves {
			r.More = true
			break
		}
		r.Upto = e.Mark
		player := tagOf(o.secret, o.bbs, e.Identity)
		key := wire.Key(deriveNumber(o.secret, "result", fmt.Sprint(e.Result.ID, e.Result.Ended.Unix())))
		if e.Result.ID == 0 {
			r.Names[player] = e.Name
			continue
		} else if sent[key] {
			continue
		}
		result, counts, err := o.result(e)
		if sent[key], result.Key, result.Player = true, key, player; err != nil {
			return nil, err
		}
		if why := result.CheckSize(); counts && why != nil {
			counts, tooLarge = false, append(tooLarge, wire.Refusal(result.Name, result.Contest, why))
		}
		if counts {
			r.Results, moves = append(r.Results, result), moves+result.Size()
		} else {
			r.Withdrawn = append(r.Withdrawn, key) // which is nothing to a hub that never had it
		}
	}
	return tooLarge, nil
}

// result returns an entry's game, and whether it counts in the league.
func (o outbox) result(e store.JournalEntry) (_ wire.Result, counts bool, err error) {
	r := e.Result
	i := slices.IndexFunc(game.AllSeries, func(s *game.Series) bool { return s.Board == r.Board })
	if i < 0 || e.Name == "" || !r.OnBoards || r.FromFile {
		return wire.Result{}, false, nil
	}
	series, daily := game.AllSeries[i], r.Board.Mode.Daily
	result := wire.Result{Name: e.Name, Contest: series.On(r.Day), Day: r.Day, Deal: r.Number}
	deals, err := o.store.LeagueDeals(result.Contest)
	if err != nil {
		return result, false, err
	}
	var tries []game.Actions
	if daily {
		tries, err = o.store.TriesBefore(r)
	}
	for _, actions := range append(tries, e.Actions) {
		result.Tries = append(result.Tries, wire.MovesOf(actions))
	}
	played := slices.Contains(deals, r.Number) || series.Deals == 0
	onTerms := daily && r.RankedWon || !daily && passesCount(e.Passes)
	return result, played && onTerms && result.Contest.First >= o.since, err
}

// passesCount reports whether games of Classic with so many passes count in a league.
func passesCount(passes int) bool { return passes > 0 && passes <= game.LeaguePasses }
