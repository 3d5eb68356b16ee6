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
	Players []*PlayerFile
	Zone    *time.Location
	Advice  []string // on players who may be one person
}

// Roster reads the players.
func (a *Admin) Roster() (r Roster, err error) {
	r.Zone = a.Settings.Config().Location
	if r.Players, err = a.players(); err != nil {
		return r, err
	}
	for _, p := range r.Players {
		for _, way := range p.byEachWay() {
			advice, err := a.Accounts.Advice(way)
			if err != nil {
				return r, err
			}
			if advice != "" && !slices.Contains(r.Advice, advice) {
				r.Advice = append(r.Advice, advice)
			}
		}
	}
	return r, nil
}

// A History is all that is kept of one player.
type History struct {
	Player     *PlayerFile
	Zone       *time.Location
	Address    string // the last that they were known to call from, if any
	Record     store.Record
	Statistics map[game.Board]game.Statistics
	Latest     []game.Result
	// The player has had FileDealt of the deal file's FileDeals, unless FileFault is set.
	FileDealt, FileDeals int
	FileFault            error
}

// History includes the games that are switched off, which keep their records.
func (p *PlayerFile) History(results int) (h History, err error) {
	db, cfg := p.admin.Store, p.admin.Settings.Config()
	h = History{Player: p, Zone: cfg.Location, Statistics: map[game.Board]game.Statistics{}}
	if h.Record, err = db.Records.Load(p.ID); err != nil {
		return h, err
	}
	if h.Address, err = db.Players.Address(p.ID); err != nil {
		return h, err
	}
	for _, board := range game.Boards(game.AllModes()) {
		if h.Statistics[board], err = db.Boards.Statistics(p.ID, board); err != nil {
			return h, err
		}
		recent, err := db.Results.Recent(p.ID, board, results)
		if err != nil {
			return h, err
		}
		h.Latest = append(h.Latest, recent...)
	}
	slices.SortFunc(h.Latest, func(a, b game.Result) int { return cmp.Compare(b.ID, a.ID) })
	h.Latest = h.Latest[:min(len(h.Latest), results)]

	first, unread := cfg.DealFile.First()
	count, uncounted := cfg.DealFile.Count()
	h.FileDeals = count
	h.FileDealt = min(h.Record.PlaceIn(first), count)
	h.FileFault = cmp.Or(unread, uncounted)
	return h, nil
}
