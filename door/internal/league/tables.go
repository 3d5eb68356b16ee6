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

// A Table is a contest's players and its BBSes.
type Table struct {
	Contest        game.Contest
	Players, BBSes game.Ranking
}

// Tables are a league's contests of one day. They have no Name outside a league.
type Tables struct {
	Name, BBS string
	Tables    []Table // in the order of the series
	Removed   bool    // by the hub
}

// Of returns the table of one series.
func (t Tables) Of(series *game.Series) Table {
	return t.Tables[slices.Index(game.AllSeries, series)]
}

// Tables returns those that a day belongs to.
func (s *Service) Tables(day game.Day) (Tables, error) {
	m, err := s.store.League.Membership()
	if !m.Active() {
		return Tables{Removed: m.Removed}, err
	}
	all := Tables{Name: m.Name, BBS: m.BBS}
	for _, series := range game.AllSeries {
		stored, err := s.store.LeagueCopy.Table(series.On(day))
		if err != nil {
			return Tables{}, err
		}
		table := Table{Contest: stored.Contest, Players: stored.Ranking(), BBSes: stored.BBSRanking()}
		all.Tables = append(all.Tables, table)
	}
	return all, nil
}

// A View is a contest's table with where one player and their BBS stand.
type View struct {
	Table
	League string
	Stale  bool // the last sync failed
}

// View returns a table that has no rows if nobody has played, or on an error.
func (s *Service) View(player game.PlayerID, c game.Contest) (View, error) {
	m, membershipErr := s.store.League.Membership()
	stored, tableErr := s.store.LeagueCopy.Table(c)
	view := View{
		Table:  Table{Contest: c, Players: stored.Ranking(), BBSes: stored.BBSRankingFor(player, m.BBS)},
		League: m.Name,
		Stale:  m.Fault != "",
	}
	if err := cmp.Or(membershipErr, tableErr); err != nil || player == 0 {
		return view, err
	}
	secret, err := s.store.Installation.Secret()
	if err != nil {
		return view, err
	}
	identity, err := s.store.Players.IdentityOf(player)
	if err != nil {
		return view, err
	}
	view.Players = stored.RankingFor(player, tagOf(secret, m.FirstBBS, identity))
	return view, nil
}

// IsOwnDaily reports whether the BBS is in a league, and yet a day's deal is its own.
func (s *Service) IsOwnDaily(day game.Day) (bool, error) {
	name, err := s.Name()
	if name == "" {
		return false, err
	}
	leagues, err := s.store.LeagueCopy.Deals(game.LeagueDaily.On(day))
	if len(leagues) == 0 {
		return err == nil, err
	}
	dealt, err := s.store.Dailies.Deal(day)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	}
	return err == nil && dealt.Number != leagues[0], err
}

// A Game is one behind a row of a table.
type Game struct {
	Deal int // which of its contest's, from 1; 0 if it has none
	// Refusal is why the player may not watch it yet. If there is none, Kept is set.
	Refusal error
	Kept    play.Kept
}

// Games returns those behind a row, in the order of their deals. If they have not been
// fetched, it asks for them and refuses.
func (s *Service) Games(player game.PlayerID, c game.Contest, row game.Row) (games []Game, err error) {
	deals, err := s.store.LeagueCopy.Deals(c)
	if err != nil {
		return nil, err
	}
	for _, id := range row.LeagueGames {
		fetched, err := s.store.LeagueCopy.Game(c, id)
		if err == nil {
			g := Game{Deal: 1 + slices.Index(deals, fetched.Number)}
			g.Kept, g.Refusal = s.open(player, c, fetched)
			games = append(games, g)
		} else if errors.Is(err, store.ErrNotFound) {
			err = s.store.LeagueCopy.WantGame(c, id)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(games) < len(row.LeagueGames) {
		s.Nudge()
		return nil, errOnItsWay
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Compare(a.Deal, b.Deal) })
	return games, nil
}

func (s *Service) open(player game.PlayerID, c game.Contest, fetched store.LeagueGame) (play.Kept, error) {
	g := play.Kept{Replay: game.NewReplay(c.Series.Board, game.LeaguePasses, engine.Numbered(fetched.Number))}
	g.Board = c.Series.Board
	g.Number = fetched.Number
	g.Replay.Actions = fetched.Actions
	secret := play.Secret{
		Ended:   true, // the contest alone decides
		League:  c,
		Played:  func() (bool, error) { return s.store.Results.HasFinished(player, g.Board, g.Number) },
		Refusal: errSecret,
	}
	now := s.clock.Now()
	g.Opened = secret.IsOpen(now)
	if g.Secret() {
		if err := secret.Admit(now); err != nil {
			return play.Kept{}, err
		}
	}
	played, err := g.Replay.Play()
	if err != nil {
		return play.Kept{}, errDamaged
	}
	g.Replay.Clock = played.Clock()
	return g, nil
}
