package event

import (
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

// Watch returns an attempt's game, by the rule of a [play.Secret].
func (s *Service) Watch(p *play.Player, t Tournament, e store.Entry) (play.Kept, error) {
	secret := t.secret(p.ID, Deal{ID: e.Deal})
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
func (s *Service) RivalsGame(p *play.Player, id int64) (kept play.Kept, err error) {
	stored, seen, err := s.loadRace(p, id)
	if err != nil {
		return kept, err
	}
	secret := play.Secret{
		Played:  func() (bool, error) { return seen.MayWatchRival(), nil },
		Refusal: "Your rival's game opens when you have both finished.",
	}
	if !seen.IsOpen() {
		secret.Refusal = "There is no game of your rival's to watch."
	}
	if err := secret.Admit(s.clock.Now()); err != nil {
		return kept, err
	}
	if stored.Kind != race.House {
		return p.Kept(seen.Rival.Result)
	}
	kept.Replay = stored.HousesGame()
	kept.Board = kept.Replay.Board
	return kept, nil
}
