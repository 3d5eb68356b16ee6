package play

import (
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errSecretReview engine.Refusal = "Others have yet to play this deal, so it stays closed."
	errNotWon       engine.Refusal = "That game opens once you have won its challenge, or its day has closed."
	errNotFinished  engine.Refusal = "That is a fixed deal. Its games open once you have played it."
)

// A Secret is a deal that several players get at different times: the Daily's, an event's, a league's
// or one from the sysop's file. One rule holds for them all.
//
// Its games may be watched by whoever has played it, and by everyone once it is open. Until it is open
// nobody sees its number or its solution, which [game.Result.Secret] tells from a game.
type Secret struct {
	// Ended means that it can no longer be played on this BBS. A fixed deal never ends, and nor does
	// a race's, since others may race its recording.
	Ended bool
	// League is the contest for which other BBSes play it too, if there is one.
	League game.Contest
	// Played reports whether the player who asks is done with it.
	Played func() (bool, error)
	// Refusal tells them when it will open to them.
	Refusal engine.Refusal
}

// IsOpen reports whether nobody anywhere can still play the deal.
func (s Secret) IsOpen(now time.Time) bool {
	return s.Ended && (s.League.Series == nil || s.League.Over(now))
}

// Admit returns the Refusal unless the player may watch the deal's games.
func (s Secret) Admit(now time.Time) error {
	if s.IsOpen(now) {
		return nil
	}
	played, err := s.Played()
	if err != nil || played {
		return err
	}
	return s.Refusal
}

// secretOf returns the rule for a game on the boards, should its deal be secret.
func (p *Player) secretOf(g store.FinishedGame) Secret {
	if g.Board.Mode.Daily {
		return p.service.dailySecret(p.ID, g.Day)
	}
	return Secret{
		Played:  func() (bool, error) { return p.service.store.Results.HasFixedDeal(p.ID, g.Replay.Deal) },
		Refusal: errNotFinished,
	}
}

// dailySecret counts only a win as played, since the deal may be tried until then.
func (s *Service) dailySecret(player game.PlayerID, day game.Day) Secret {
	secret := Secret{
		Ended: s.closed(day),
		Played: func() (bool, error) {
			tries, err := s.store.Dailies.Tries(player, day)
			return anyWon(tries), err
		},
		Refusal: errNotWon,
	}
	contest := game.LeagueDaily.On(day)
	// After a fault the deal is taken for the league's, which is secret for longer.
	if deals, err := s.store.LeagueCopy.Deals(contest); len(deals) > 0 || err != nil {
		secret.League = contest
	}
	return secret
}

// opened reports whether a day's deal is open to all.
func (s *Service) opened(day game.Day) bool { return s.dailySecret(0, day).IsOpen(s.clock.Now()) }
