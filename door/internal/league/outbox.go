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
	after, entries, err := o.store.Journal.Unsent(wire.MostChanges)
	if err != nil {
		return nil, err
	}
	r.After = after
	r.Names = map[game.Tag]string{}
	r.More = len(entries) == wire.MostChanges
	sent := map[wire.Key]bool{}
	moves := 0
	for _, e := range entries {
		if moves >= enoughMoves {
			r.More = true
			break
		}
		r.Upto = e.Mark
		player := tagOf(o.secret, o.bbs, e.Identity)
		if e.Result.ID == 0 {
			r.Names[player] = e.Name
			continue
		}
		key := wire.Key(deriveNumber(o.secret, "result", fmt.Sprint(e.Result.ID, e.Result.Ended.Unix())))
		if sent[key] {
			continue
		}
		sent[key] = true
		result, counts, err := o.result(e)
		if err != nil {
			return nil, err
		}
		if why := result.CheckSize(); why != nil && counts {
			counts = false
			tooLarge = append(tooLarge, wire.Refusal(result.Name, result.Contest, why))
		}
		if !counts {
			r.Withdrawn = append(r.Withdrawn, key) // which is nothing to a hub that never had it
			continue
		}
		result.Key = key
		result.Player = player
		r.Results = append(r.Results, result)
		moves += result.Size()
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
	series := game.AllSeries[i]
	result := wire.Result{Name: e.Name, Contest: series.On(r.Day), Day: r.Day, Deal: r.Number}
	deals, err := o.store.LeagueCopy.Deals(result.Contest)
	if err != nil {
		return result, false, err
	}
	var tries []game.Actions
	onTerms := passesCount(e.Passes)
	if r.Board.Mode.Daily {
		onTerms = r.RankedWon
		tries, err = o.store.Dailies.TriesBefore(r)
	}
	for _, actions := range append(tries, e.Actions) {
		result.Tries = append(result.Tries, wire.MovesOf(actions))
	}
	onLeaguesDeal := slices.Contains(deals, r.Number) || series.Deals == 0
	return result, onLeaguesDeal && onTerms && result.Contest.First >= o.since, err
}

// passesCount reports whether games of Classic with so many passes count in a league.
func passesCount(passes int) bool { return passes > 0 && passes <= game.LeaguePasses }
