package league

import (
	"cmp"
	"errors"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	errOnItsWay engine.Refusal = "That game is on its way from the league. Try again in a moment."
	errSecret   engine.Refusal = "That game opens once you have finished its deal, or all BBSes have."
	errDamaged  engine.Refusal = "The league's copy of that game does not play back."
)

// Tables are a league's contests of one day. They have no Name outside a league.
type Tables struct {
	Name, BBS string
	Tables    []game.LeagueTable // in the order of the series
	Removed   bool               // by the hub
}

// Of returns the table of one series.
func (t Tables) Of(series *game.Series) game.LeagueTable {
	return t.Tables[slices.Index(game.AllSeries, series)]
}

// Tables returns those that a day belongs to.
func (s *Service) Tables(day game.Day) (t Tables, err error) {
	m, err := s.store.Membership()
	if !m.Active() {
		return Tables{Removed: m.Removed}, err
	}
	t = Tables{Name: m.Name, BBS: m.BBS, Tables: make([]game.LeagueTable, len(game.AllSeries))}
	for i, series := range game.AllSeries {
		if t.Tables[i], err = s.store.LeagueTable(series.On(day)); err != nil {
			return Tables{}, err
		}
	}
	return t, nil
}

// A View is a contest's table as one player sees it.
type View struct {
	game.LeagueTable
	League, BBS string
	Own         int  // the index of the player's line, or -1
	Stale       bool // the last sync failed
}

// View returns a table that has no lines if nobody has played, or on an error.
func (s *Service) View(player game.PlayerID, c game.Contest) (View, error) {
	m, err := s.store.Membership()
	table, unread := s.store.LeagueTable(c)
	v := View{table, m.Name, m.BBS, -1, m.Fault != ""}
	if err = cmp.Or(err, unread); err != nil || player == 0 {
		return v, err
	}
	secret, err := s.store.Secret()
	identity, unread := s.store.IdentityOf(player)
	tag := tagOf(secret, m.FirstBBS, identity)
	v.Own = slices.IndexFunc(table.Lines, func(l game.LeagueLine) bool { return l.Player == tag })
	return v, cmp.Or(err, unread)
}

// IsOwnDaily reports whether the BBS is in a league, and yet a day's deal is its own.
func (s *Service) IsOwnDaily(day game.Day) (bool, error) {
	name, err := s.Name()
	if name == "" {
		return false, err
	}
	leagues, err := s.store.LeagueDeals(game.LeagueDaily.On(day))
	if len(leagues) == 0 {
		return err == nil, err
	}
	dealt, err := s.store.DailyDeal(day)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil && dealt.Number != leagues[0], err
}

// A Game is one behind a line of a table.
type Game struct {
	Deal int // which of its contest's, from 1; 0 if it has none
	// Refusal is why the player may not watch it yet. If there is none, Kept is set.
	Refusal error
	Kept    play.Kept
}

// Games returns those behind a line, in the order of their deals. If they have not been
// fetched, it asks for them and refuses.
func (s *Service) Games(player game.PlayerID, c game.Contest, line game.LeagueLine) (games []Game, err error) {
	deals, err := s.store.LeagueDeals(c)
	if err != nil {
		return nil, err
	}
	for _, id := range line.Games {
		fetched, err := s.store.LeagueGame(c, id)
		if err == nil {
			g := Game{Deal: 1 + slices.Index(deals, fetched.Number)}
			g.Kept, g.Refusal = s.open(player, c, fetched)
			games = append(games, g)
		} else if errors.Is(err, store.ErrNotFound) {
			err = s.store.WantGame(c, id)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(games) < len(line.Games) {
		s.Nudge()
		return nil, errOnItsWay
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Compare(a.Deal, b.Deal) })
	return games, nil
}

func (s *Service) open(player game.PlayerID, c game.Contest, fetched store.LeagueGame) (play.Kept, error) {
	g := play.Kept{Replay: game.NewReplay(c.Series.Board, game.LeaguePasses, engine.Numbered(fetched.Number))}
	g.Board, g.Number, g.Opened, g.Replay.Actions = c.Series.Board, fetched.Number, c.Over(s.games.Now()), fetched.Actions
	if g.Secret() {
		if finished, err := s.store.HasFinished(player, g.Board, g.Number); !finished {
			return play.Kept{}, cmp.Or(err, error(errSecret))
		}
	}
	played, err := g.Replay.Play()
	if err != nil {
		return play.Kept{}, errDamaged
	}
	g.Replay.Clock = played.Clock()
	return g, nil
}
