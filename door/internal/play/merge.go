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
	pair, err := s.store.Pair(from, into)
	if err != nil {
		return Merger{}, err
	}
	return s.combine(pair, from, into), nil
}

// Merge gives one player all that another has, their ways in included.
func (s *Service) Merge(from, into game.PlayerID) error {
	return s.store.Merge(from, into, func(pair store.Pair) (store.Record, []game.Result) {
		m := s.combine(pair, from, into)
		return m.Record, m.amended
	})
}

func (s *Service) combine(pair store.Pair, fromID, intoID game.PlayerID) (m Merger) {
	m.amend(pair.Results, fromID)
	from, into, today := pair.From.Clone(), pair.Into.Clone(), s.Today()
	dealt := store.Dealt{Day: max(from.Dealt.Day, into.Dealt.Day, today), Games: map[string]int{}}
	if !dealt.Day.Covers(today) {
		dealt.Day = today
	}
	for _, r := range []*store.Record{&from, &into} {
		for mode, count := range dealtOn(r, today) {
			dealt.Games[mode] += count
		}
	}
	for i, r := range []*store.Record{&from, &into} {
		for _, mode := range game.EventModes {
			if _, underWay := r.Saved[mode]; underWay {
				m.Saved = append(m.Saved, SavedFate{Mode: mode, Owner: []game.PlayerID{fromID, intoID}[i]})
			}
		}
		s.endAttempts(r, func(game.Attempt) bool { return true })
	}
	saved := map[*game.Mode]store.SavedGame{}
	for _, mode := range game.Modes {
		s.chooseSaved(&m, mode, saved, dealt, side{intoID, &into, &from}, side{fromID, &from, &into})
	}

	r := into
	r.Banned, r.Dealt, r.Saved = from.Banned || into.Banned, dealt, saved
	r.Finished, r.Damaged = append(r.Finished, from.Finished...), append(r.Damaged, from.Damaged...)
	r.Balance1, r.Balance3 = from.Balance1+into.Balance1, from.Balance3+into.Balance3
	if r.Options == store.NewRecord().Options {
		r.Options = from.Options
	}
	first, _ := s.Config().DealFile.First() // without it, one place is as good as the other
	if from.FileFirst == into.FileFirst && from.FileDeals > into.FileDeals || from.PlaceIn(first) > into.PlaceIn(first) {
		r.FileDeals, r.FileFirst = from.FileDeals, from.FileFirst
	}
	var owed game.Prize
	r.Daily, owed = combineDaily(from.Daily, into.Daily, len(m.RepeatedDays), today)
	r.Hints = max(0, from.Hints+into.Hints-store.NewRecord().Hints+owed.Hints)
	r.FreeGames = max(0, from.FreeGames+into.FreeGames+owed.FreeGames)
	m.Record = r
	return m
}

// A side is one of the two players, and the record of the other.
type side struct {
	id         game.PlayerID
	own, other *store.Record
}

// chooseSaved keeps the first of the sides' games that can go on, and ends any other.
func (s *Service) chooseSaved(m *Merger, mode *game.Mode, kept map[*game.Mode]store.SavedGame, dealt store.Dealt, sides ...side) {
	for _, p := range sides {
		g, ok := p.own.Saved[mode]
		if !ok {
			continue
		}
		stored, resumable := g, true
		if mode.Daily {
			g.OnBoards = !p.other.Daily.Finished.Covers(g.Day)
			resumable = g.OnBoards && (g.Day.Covers(s.Today()) || g.Day == game.OpenDay(s.Now()))
			g.RankedHints -= dailyAsOf(g.Day, p.other.Daily).Hints
		} else if mode.RankedPerDay > 0 && g.Day == dealt.Day && dealt.Games[mode.ID] > mode.RankedPerDay && p.other.Dealt.Games[mode.ID] > 0 {
			g.OnBoards = false
		}
		played, damage := resumeGame(g.Replay)
		_, taken := kept[mode]
		goesOn := resumable && !taken && damage == nil
		m.Saved = append(m.Saved, SavedFate{mode, p.id, goesOn})
		switch {
		case damage != nil:
			p.own.Damaged = append(p.own.Damaged, g)
		case !goesOn:
			if !mode.Daily { // which the other may have won
				played.finishIfOffered()
			}
			s.settle(p.own, g, played)
		case g != stored || p != sides[0]:
			g.ID = 0 // to be stored anew
			fallthrough
		default:
			kept[mode] = g
		}
	}
}
