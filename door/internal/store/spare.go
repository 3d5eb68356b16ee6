package store

import (
	"slices"

	"soldoor/engine/solver"
)

// Spares are deals that have been found ahead, so that no caller waits for the search.
type Spares struct{ *database }

// A RatedDeal is a numbered deal, with what the house has made of it.
type RatedDeal struct {
	Number uint64
	solver.Rating
}

type ratedDealRow struct {
	solver.Rating
	Number int64
}

func (r ratedDealRow) value() (RatedDeal, error) {
	return RatedDeal{Number: uint64(r.Number), Rating: r.Rating}, nil
}

// Count returns how many there are of a kind.
func (s Spares) Count(kind string) (int, error) {
	return one[int](s.readers, "SELECT count(*) FROM spare_deals WHERE kind = ?", kind)
}

// Add keeps a deal for later.
func (s Spares) Add(kind string, deal RatedDeal) error {
	return s.write(survivesKill, func(t *tx) error {
		return t.exec("INSERT OR IGNORE INTO spare_deals (kind, number, grade, par) VALUES (?, ?, ?, ?)",
			kind, int64(deal.Number), int(deal.Grade), deal.Par)
	})
}

// Take hands a deal out once, or returns ErrNotFound.
func (s Spares) Take(kind string) (deal RatedDeal, err error) {
	err = s.write(survivesKill, func(t *tx) error {
		deal, err = oneOf[ratedDealRow](t, "SELECT number, grade, par FROM spare_deals WHERE kind = ? LIMIT 1", kind)
		if err != nil {
			return declineIfMissing(err)
		}
		return t.exec("DELETE FROM spare_deals WHERE kind = ? AND number = ?", kind, int64(deal.Number))
	})
	return deal, err
}

// KeepOnly drops the deals of all other kinds.
func (s Spares) KeepOnly(kinds []string) error {
	kept, err := all[string](s.readers, "SELECT DISTINCT kind FROM spare_deals")
	unwanted := slices.DeleteFunc(kept, func(kind string) bool { return slices.Contains(kinds, kind) })
	if len(unwanted) == 0 {
		return err
	}
	return s.write(survivesKill, func(t *tx) error {
		w := statements{tx: t}
		for _, kind := range unwanted {
			w.exec("DELETE FROM spare_deals WHERE kind = ?", kind)
		}
		return w.err
	})
}
