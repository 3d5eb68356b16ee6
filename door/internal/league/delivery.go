package league

import (
	"fmt"
	"maps"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

const (
	// fetchedLines is how far down a running contest the games are fetched unasked.
	fetchedLines = 10
	// furthestAhead, in days, makes what is kept run out in time, or a hub could fill the disk.
	furthestAhead = 31
)

// deliver stores what an answer changes in this BBS's copy of the league.
func (s *Service) deliver(m store.Membership, asked wire.Request, a wire.Answer) error {
	since, err := s.copyKeptFrom(m)
	if err != nil {
		return err
	}
	if !m.IsHub() {
		if err := s.checkDays(a); err != nil {
			return unusable(err)
		}
	}
	games, err := readGames(a.Games)
	if err != nil {
		return unusable(err)
	}
	d := store.Delivery{
		Cursor:  a.Cursor,
		BBS:     a.BBS,
		Address: a.Address,
		BBSes:   a.BBSes,
		Deals:   dealNumbers(a.Deals),
		Tables:  a.Tables,
		Gone:    a.Gone,
		Games:   games,
		Asked:   asked.Wanted,
		Wanted:  s.leadersGames(a.Tables),
		Since:   since,
	}
	if len(a.Refusals) > 0 {
		d.Refusal = a.Refusals[len(a.Refusals)-1]
	}
	// The news goes first: once the tables are stored, nothing would show that it is owed.
	if err := s.correctNews(m, a.Tables, a.Gone); err != nil {
		return err
	}
	return s.store.LeagueCopy.Deliver(m, d)
}

// copyKeptFrom is keptFrom, but a hub's own copy keeps whatever the hub does: no other
// clock has vouched for this one.
func (s *Service) copyKeptFrom(m store.Membership) (game.Day, error) {
	since, err := s.keptFrom()
	if err != nil || !m.IsHub() {
		return since, err
	}
	kept, err := s.store.HubTables.KeptFrom()
	return min(since, kept), err
}

func (s *Service) checkDays(a wire.Answer) error {
	contests := slices.Collect(maps.Keys(a.Deals))
	for _, table := range a.Tables {
		contests = append(contests, table.Contest)
	}
	for _, c := range contests {
		if c.First > s.clock.Today().Plus(furthestAhead) {
			return fmt.Errorf("the %s is more than %d days ahead", c.Title(), furthestAhead)
		}
	}
	return nil
}

func readGames(sent []wire.Game) ([]store.LeagueGame, error) {
	var games []store.LeagueGame
	for _, g := range sent {
		actions, err := g.Moves.Actions()
		if err != nil {
			return nil, err
		}
		games = append(games, store.LeagueGame{ID: g.ID, Number: g.Deal, Actions: actions})
	}
	return games, nil
}

func dealNumbers(sent map[game.Contest][]wire.Deal) map[game.Contest][]uint64 {
	numbers := map[game.Contest][]uint64{}
	for contest, deals := range sent {
		for _, deal := range deals {
			numbers[contest] = append(numbers[contest], deal.Number)
		}
	}
	return numbers
}

// leadersGames returns those behind the first lines of each contest that is running.
func (s *Service) leadersGames(tables []game.LeagueTable) map[game.LeagueGameID]game.Contest {
	wanted := map[game.LeagueGameID]game.Contest{}
	for _, table := range tables {
		if table.Contest.Over(s.clock.Now()) {
			continue
		}
		for _, line := range table.Lines[:min(len(table.Lines), fetchedLines)] {
			for _, id := range line.Games {
				wanted[id] = table.Contest
			}
		}
	}
	return wanted
}
