package news

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const historyPlayers = 2000

// newHistory is two years of games, so with more of them every day is busier too.
// The boards are surveyed daily, which fills the news.
func newHistory(b *testing.B, games int) *site {
	const days = 730
	s, boards := newSite(b), game.Boards(game.Modes)
	for i := range historyPlayers {
		s.player(fmt.Sprint("player", i))
	}
	random := rand.New(rand.NewPCG(1, 2))
	for day := range days {
		s.now = s.now.Add(aDay)
		byPlayer := map[game.PlayerID][]store.FinishedGame{}
		for range (day+1)*games/days - day*games/days {
			g := s.finished(boards[random.IntN(len(boards))], random.IntN(5000))
			player := game.PlayerID(1 + random.IntN(historyPlayers))
			g.Won = random.IntN(3) == 0
			g.RankedWon = g.Won
			byPlayer[player] = append(byPlayer[player], g)
		}
		var writing sync.WaitGroup
		for player, finished := range byPlayer {
			writing.Go(func() {
				_, err := s.store.Records.Change(player, func(r *store.Record) error {
					r.Finished = finished
					return nil
				})
				if err != nil {
					b.Error(err)
				}
			})
		}
		if writing.Wait(); day >= days-DaysKept {
			must(b, s.tellChanges())
		}
	}
	return s
}

// readMenu makes every query of a call's first menu.
func (s *site) readMenu(player game.PlayerID) {
	r, err := s.Reader(player)
	must(s.t, err)
	_, err = s.games.MonthsLeaders()
	must(s.t, err)
	_, err = s.store.Records.Load(player)
	must(s.t, err)
	_, err = r.Unread()
	must(s.t, err)
	_, err = s.DailyWinners()
	must(s.t, err)
}

func BenchmarkMenu(b *testing.B) {
	sizes := []int{100_000, 1_000_000}
	sites := []*site{newHistory(b, sizes[0]), newHistory(b, sizes[1])}
	for i, s := range sites {
		b.Run(fmt.Sprint("menu/games=", sizes[i]), func(b *testing.B) {
			s.t = b
			for b.Loop() {
				s.readMenu(game.PlayerID(1 + rand.IntN(historyPlayers)))
			}
		})
	}
	// A first menu pays for this too after a kill, or in a new month.
	for i, s := range sites {
		b.Run(fmt.Sprint("snapshot/games=", sizes[i]), func(b *testing.B) {
			for b.Loop() {
				must(b, s.compareBoards())
			}
		})
	}
}
