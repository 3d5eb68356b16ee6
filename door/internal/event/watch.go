package event

import (
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// Watch returns an attempt's game, by the rule of a [play.Secret].
func (s *Service) Watch(p *play.Player, t Tournament, e store.Entry) (play.Kept, error) {
	secret := play.Secret{
		Ended:   !t.IsOpen(),
		Played:  func() (bool, error) { return isFinished(t.Entry(p.ID, Deal{ID: e.Deal})), nil },
		Refusal: "The games of a deal open when you have played it.",
	}
	if t.League {
		secret.League = t.Contest()
	}
	now := s.clock.Now()
	if err := secret.Admit(now); err != nil {
		return play.Kept{}, err
	}
	kept, err := p.Kept(e.Result)
	// A cancelled tournament shows its games, but not their numbers or solutions.
	kept.Opened = secret.IsOpen(now) && t.State == store.TournamentClosed
	return kept, err
}

// RivalsGame returns what the rival played, once both have finished.
func (s *Service) RivalsGame(p *play.Player, r Race) (kept play.Kept, err error) {
	// A rival who has no result has no game to show yet.
	rivalDone := r.Rival.ID == 0 || r.Their.Result != 0
	secret := play.Secret{
		Played:  func() (bool, error) { return isFinished(r.Mine) && rivalDone, nil },
		Refusal: "Your rival's game opens when you have both finished.",
	}
	if err := secret.Admit(s.clock.Now()); err != nil {
		return kept, err
	}
	if r.Rival.ID != 0 {
		return p.Kept(r.Their.Result)
	}
	kept.Board = r.house.Board
	kept.Replay = r.house
	return kept, nil
}
