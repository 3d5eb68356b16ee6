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
	stamps, err := h.store.HubTables.Stamps()
	if err != nil {
		return err
	}
	for c := range held {
		if _, kept := stamps[c]; !kept {
			a.Gone = append(a.Gone, c)
		}
	}
	latestFirst := slices.SortedFunc(maps.Keys(stamps), func(a, b game.Contest) int {
		return strings.Compare(b.String(), a.String())
	})
	players := sync.OnceValues(h.store.HubTables.Players)
	lines := 0
	for _, c := range latestFirst {
		if stamps[c] == held[c] {
			continue
		}
		// One that was played while the hub's clock was wrong would be refused with the rest.
		if c.First > h.today().Plus(furthestAhead) && bbs.State != game.BBSHub {
			continue
		}
		if lines >= enoughLines {
			a.More = true
			break
		}
		whole, err := h.table(c, stamps[c], players)
		if err != nil {
			return err
		}
		table := whole.For(a.BBS)
		a.Tables = append(a.Tables, table)
		lines += len(table.Lines) + len(table.BBSes)
	}
	return nil
}

type playerReader func() (map[game.Tag]game.LeaguePlayer, error)

// table ranks a contest, unless that has been done since it got its stamp.
func (h *Hub) table(c game.Contest, stamp int64, readPlayers playerReader) (game.LeagueTable, error) {
	table, ranked := h.ranked[c]
	if table.Stamp == stamp {
		return table, nil
	}
	players, err := readPlayers()
	if err != nil {
		return table, err
	}
	results, err := h.store.HubTables.Results(c)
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
