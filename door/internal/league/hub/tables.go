package hub

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

const (
	// enoughLines ends an answer's tables, so that one to a new member stays small.
	enoughLines = 2000
	// mostRanked is how many whole tables are kept in memory.
	mostRanked = 8
)

// addTables adds those that the member lacks or has an old copy of, the latest first.
func (h *Hub) addTables(a *wire.Answer, bbs store.HubBBS, held map[game.Contest]int64) error {
	stamps, err := h.store.HubStamps()
	if err != nil {
		return err
	}
	for c := range held {
		if _, kept := stamps[c]; !kept {
			a.Gone = append(a.Gone, c)
		}
	}
	players, lines := sync.OnceValues(h.store.HubPlayers), 0
	for _, c := range slices.SortedFunc(maps.Keys(stamps), func(a, b game.Contest) int { return strings.Compare(b.String(), a.String()) }) {
		// One that was played while the hub's clock was wrong would be refused with the rest.
		if early := c.First > h.today().Plus(furthestAhead); stamps[c] == held[c] || early && bbs.State != game.BBSHub {
			continue
		} else if a.More = lines >= enoughLines; a.More {
			break
		}
		whole, err := h.table(c, stamps[c], players)
		if err != nil {
			return err
		}
		table := whole.For(a.BBS)
		a.Tables, lines = append(a.Tables, table), lines+len(table.Lines)+len(table.BBSes)
	}
	return nil
}

// table ranks a contest, unless that has been done since it got its stamp.
func (h *Hub) table(c game.Contest, stamp int64, readPlayers func() (map[game.Tag]game.LeaguePlayer, error)) (game.LeagueTable, error) {
	table, ranked := h.ranked[c]
	if table.Stamp == stamp {
		return table, nil
	}
	players, err := readPlayers()
	if err != nil {
		return table, err
	}
	results, err := h.store.HubResults(c)
	if err != nil {
		return table, err
	}
	if !ranked && len(h.ranked) == mostRanked {
		clear(h.ranked)
	}
	table = c.Rank(results, players)
	table.Stamp = stamp
	h.ranked[c] = table
	return table, nil
}
