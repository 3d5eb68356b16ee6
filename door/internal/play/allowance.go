package play

import "soldoor/door/internal/store"

// GamesLeft returns how many more games the player may deal today, free games
// included. If limited is false there is no limit.
func (p *Player) GamesLeft(kind store.Kind) (left int, limited bool) {
	_, perDay := p.service.terms(kind)
	if perDay == 0 {
		return 0, false
	}
	dealt := p.record.Dealt
	left = max(0, perDay-*counter(&dealt, kind, p.service.Today()))
	if kind == store.Classic {
		left += p.record.FreeGames
	}
	return left, true
}

// counter returns the count of today's deals of a kind, which starts again
// each day. The daily challenge has none.
func counter(dealt *store.Dealt, kind store.Kind, today store.Day) *int {
	if !dealt.Day.Covers(today) {
		*dealt = store.Dealt{Day: today}
	}
	switch kind {
	case store.Classic:
		return &dealt.Classic
	case store.Standard:
		return &dealt.Standard
	default:
		return &dealt.Vegas
	}
}

// charge takes one game from the allowance: the day's first, then a free one.
func (s *Service) charge(r *store.Record, kind store.Kind, today store.Day) error {
	_, perDay := s.terms(kind)
	switch dealt := counter(&r.Dealt, kind, today); {
	case perDay == 0 || *dealt < perDay:
		*dealt++
	case kind == store.Classic && r.FreeGames > 0:
		r.FreeGames--
	default:
		return ErrNoGamesLeft
	}
	return nil
}
