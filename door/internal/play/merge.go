package play

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A Merger is what comes of making one record of two. The rule throughout is that
// the player has what they would have had under one name all along.
type Merger struct {
	Record  store.Record
	Results int // that change hands
	// RepeatedDays are those whose challenge both won. The later win is void.
	RepeatedDays []game.Day
	// OffBoards counts the games beyond those that a day may put on the boards.
	OffBoards int
	Saved     []SavedFate

	amended []game.Result
}

// A SavedFate is what a merge does with a saved game. One that does not go on is
// ended as it stands, or set aside if it is damaged.
type SavedFate struct {
	Mode   *game.Mode
	Owner  game.PlayerID
	GoesOn bool
}

// PlanMerge says what Merge would do now, and changes nothing.
func (s *Service) PlanMerge(from, into game.PlayerID) (Merger, error) {
	pair, err := s.store.Records.Pair(from, into)
	if err != nil {
		return Merger{}, err
	}
	return s.combine(pair, from, into), nil
}

// Merge gives one player all that another has, their ways in included.
func (s *Service) Merge(from, into game.PlayerID) error {
	return s.store.Records.Merge(from, into, func(pair store.Pair) (store.Record, []game.Result) {
		m := s.combine(pair, from, into)
		return m.Record, m.amended
	})
}

// A side is one of the two players, and the record of the other.
type side struct {
	id         game.PlayerID
	own, other *store.Record
}

func (s *Service) combine(pair store.Pair, fromID, intoID game.PlayerID) Merger {
	var m Merger
	m.amend(pair.Results, fromID)

	from, into, today := pair.From.Clone(), pair.Into.Clone(), s.clock.Today()
	going := side{id: fromID, own: &from, other: &into}
	staying := side{id: intoID, own: &into, other: &from}
	m.Record.Dealt = combineDealt(&from, &into, today)
	m.Record.Saved = map[*game.Mode]store.SavedGame{}
	s.endAttemptsOf(&m, going)
	s.endAttemptsOf(&m, staying)
	for _, mode := range game.Modes {
		s.keepOrEnd(&m, mode, staying, intoID)
		s.keepOrEnd(&m, mode, going, intoID)
	}

	// The games that have just ended have changed both records, so the sums come last.
	r := into
	r.Dealt, r.Saved = m.Record.Dealt, m.Record.Saved
	r.Banned = from.Banned || into.Banned
	r.Finished = append(r.Finished, from.Finished...)
	r.Damaged = append(r.Damaged, from.Damaged...)
	r.Balance1 += from.Balance1
	r.Balance3 += from.Balance3
	if r.Options == store.NewRecord().Options {
		r.Options = from.Options
	}
	if s.furtherInDealFile(from, into) {
		r.FileDeals, r.FileFirst = from.FileDeals, from.FileFirst
	}
	var owed game.Prize
	r.Daily, owed = combineDaily(from.Daily, into.Daily, len(m.RepeatedDays), today)
	r.Hints = max(0, from.Hints+into.Hints-store.NewRecord().Hints+owed.Hints)
	r.FreeGames = max(0, from.FreeGames+into.FreeGames+owed.FreeGames)
	m.Record = r
	return m
}

// combineDealt counts both players' deals of today against one allowance.
func combineDealt(from, into *store.Record, today game.Day) store.Dealt {
	dealt := store.Dealt{Day: max(from.Dealt.Day, into.Dealt.Day, today), Games: map[string]int{}}
	if !dealt.Day.Covers(today) {
		dealt.Day = today
	}
	for _, r := range []*store.Record{from, into} {
		for mode, count := range dealtOn(r, today) {
			dealt.Games[mode] += count
		}
	}
	return dealt
}

func (s *Service) furtherInDealFile(a, b store.Record) bool {
	if a.FileFirst == b.FileFirst && a.FileDeals > b.FileDeals {
		return true
	}
	first, _ := s.settings.Config().DealFile.First() // without it, one place is as good as the other
	return a.PlaceIn(first) > b.PlaceIn(first)
}

func (s *Service) endAttemptsOf(m *Merger, p side) {
	for _, mode := range game.EventModes {
		if _, underWay := p.own.Saved[mode]; underWay {
			m.Saved = append(m.Saved, SavedFate{Mode: mode, Owner: p.id})
		}
	}
	s.endAttempts(p.own, func(game.Attempt) bool { return true })
}

// keepOrEnd keeps a side's saved game if it can go on and none is kept yet, and otherwise ends it.
func (s *Service) keepOrEnd(m *Merger, mode *game.Mode, p side, intoID game.PlayerID) {
	stored, ok := p.own.Saved[mode]
	if !ok {
		return
	}
	g, resumable := s.asMerged(stored, p.other, m.Record.Dealt)
	played, damage := resumeGame(g)
	_, taken := m.Record.Saved[mode]
	goesOn := resumable && !taken && damage == nil
	m.Saved = append(m.Saved, SavedFate{Mode: mode, Owner: p.id, GoesOn: goesOn})
	switch {
	case damage != nil:
		p.own.Damaged = append(p.own.Damaged, g)
	case goesOn:
		if g != stored || p.id != intoID {
			g.ID = 0 // to be stored anew
		}
		m.Record.Saved[mode] = g
	default:
		if !mode.Daily { // which the other may have won
			played.finishIfOffered()
		}
		s.settle(p.own, g, played)
	}
}

// asMerged returns a saved game as it counts beside what the other record has played, and whether
// it can be resumed.
func (s *Service) asMerged(g store.SavedGame, other *store.Record, dealt store.Dealt) (store.SavedGame, bool) {
	mode := g.Board.Mode
	if mode.Daily {
		g.OnBoards = !other.Daily.Finished.Covers(g.Day)
		g.RankedHints -= dailyAsOf(g.Day, other.Daily).Hints
		stillOpen := g.Day.Covers(s.clock.Today()) || g.Day == game.OpenDay(s.clock.Now())
		return g, g.OnBoards && stillOpen
	}
	beyondShare := mode.RankedPerDay > 0 && dealt.Games[mode.ID] > mode.RankedPerDay
	if beyondShare && g.Day == dealt.Day && other.Dealt.Games[mode.ID] > 0 {
		g.OnBoards = false
	}
	return g, true
}
