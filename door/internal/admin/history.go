package admin

import (
	"cmp"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A Roster is every player, oldest first.
type Roster struct {
	Players []store.Player
	Zone    *time.Location
}

// Roster reads the players.
func (a *Admin) Roster() (Roster, error) {
	players, err := a.Store.Players()
	return Roster{players, a.Games.Config().Location}, err
}

// A History is all that is kept of one player.
type History struct {
	Player     *Player
	Zone       *time.Location
	Record     store.Record
	Statistics map[game.Board]game.Statistics
	Latest     []game.Result
	// The player has had FileDealt of the deal file's FileDeals, unless FileFault is set.
	FileDealt, FileDeals int
	FileFault            error
}

// History includes the games that are switched off, which keep their records.
func (p *Player) History(results int) (h History, err error) {
	db, cfg := p.admin.Store, p.admin.Games.Config()
	h = History{Player: p, Zone: cfg.Location, Statistics: map[game.Board]game.Statistics{}}
	if h.Record, err = db.Record(p.ID); err != nil {
		return h, err
	}
	for _, board := range game.Boards(game.Modes) {
		if h.Statistics[board], err = db.Statistics(p.ID, board); err != nil {
			return h, err
		}
		recent, err := db.RecentResults(p.ID, board, results)
		if err != nil {
			return h, err
		}
		h.Latest = append(h.Latest, recent...)
	}
	slices.SortFunc(h.Latest, func(a, b game.Result) int { return cmp.Compare(b.ID, a.ID) })
	h.Latest = h.Latest[:min(len(h.Latest), results)]

	first, err := cfg.DealFile.First()
	h.FileDeals, h.FileFault = cfg.DealFile.Count()
	h.FileDealt, h.FileFault = min(h.Record.PlaceIn(first), h.FileDeals), cmp.Or(err, h.FileFault)
	return h, nil
}
