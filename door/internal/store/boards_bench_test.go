package store

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"soldoor/door/internal/game"
)

// A history is two years of finished games among 2,000 players, so with more
// games every day is busier too.
type history struct {
	*Store
	today   game.Day
	players int
}

func newHistory(b *testing.B, games int) history {
	const players, days = 2000, 730
	s, err := Open(b.TempDir())
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { s.Close() })
	for i := range players {
		name := fmt.Sprint("player", i)
		if _, err := s.Players.Add(Identity{Login: name}, name, "", time.Time{}); err != nil {
			b.Fatal(err)
		}
	}
	h := history{Store: s, players: players}
	// A million results recorded one by one take many minutes, so they are added up in memory.
	type line struct {
		player game.PlayerID
		board  game.Board
		period game.Period
	}
	random, boards, standings := rand.New(rand.NewPCG(1, 2)), everyBoard(), map[line]game.Standing{}
	must(0, s.write(survivesKill, func(t *tx) error {
		for i := range games {
			h.today = game.Day("2030-01-01").Plus(i * days / games)
			r := game.Result{
				Player:      game.PlayerID(1 + random.IntN(players)),
				Board:       boards[random.IntN(len(boards))],
				Day:         h.today,
				Moves:       100,
				OnBoards:    true,
				RankedScore: random.IntN(5000),
				RankedWon:   random.IntN(3) == 0,
				DayMoves:    100 + random.IntN(200),
			}
			r.ID = must(t.insert(`INSERT INTO results
				(player, board, ended, day, number, from_file, score, won, seconds, moves, hints,
				on_boards, ranked_score, ranked_won, tries, progress, former, day_moves, older)
				VALUES (?1, ?2, 0, ?3, 0, 0, ?4, ?5, 0, 100, 0, 1, ?4, ?5, 1, 0, 0, ?6, 0)`,
				r.Player, r.Board.ID(), r.Day, r.RankedScore, r.RankedWon, r.DayMoves))
			for _, period := range r.Periods() {
				at := line{r.Player, r.Board, period}
				standing := standings[at]
				standing.Period = period
				standing.Add(r)
				standings[at] = standing
			}
		}
		for at, standing := range standings {
			must(0, t.saveStanding(at.player, at.board, standing))
		}
		return t.exec(`INSERT INTO statistics
			SELECT player, board, games, wins, 0, 0, game_score, 0 FROM standings WHERE period = 'all'`)
	}))
	for _, board := range boards {
		if len(must(s.Boards.Top(board, h.today.Month(), 1))) == 0 {
			b.Fatalf("nobody is on %s, so its queries would measure nothing", board.ID())
		}
	}
	return h
}

func everyBoard() []game.Board { return game.Boards(game.Modes) }

func errorOf[T any](_ T, err error) error { return err }

// readMenu makes the queries of the menu.
func (h history) readMenu(player game.PlayerID) error {
	_, err := h.Records.Load(player)
	for _, board := range everyBoard() {
		if err == nil {
			_, err = h.Boards.Top(board, h.today.Month(), 1)
		}
	}
	return err
}

// readBoards makes the queries of a look at every list of all six boards.
func (h history) readBoards(player game.PlayerID) error {
	const lines, recent = 8, 14
	finishes, err := h.Dailies.Finishes(h.today)
	game.DayRanking("", finishes)
	for _, board := range everyBoard() {
		for _, period := range []game.Period{h.today.Month(), game.AllTime} {
			own, fault := h.Boards.Standing(player, board, period)
			err = errors.Join(err, fault, errorOf(h.Boards.Top(board, period, lines)))
			if own.Place > 1 {
				err = errors.Join(err, errorOf(h.Boards.Ahead(board, own)))
			}
		}
		err = errors.Join(err, errorOf(h.Boards.Champions(board, h.today.Month(), lines)))
		err = errors.Join(err, errorOf(h.Boards.Statistics(player, board)))
		err = errors.Join(err, errorOf(h.Results.Recent(player, board, recent)))
	}
	return err
}

// readPlace makes the query of the screen after a game.
func (h history) readPlace(player game.PlayerID) error {
	_, err := h.Boards.Place(player, classic, h.today.Month())
	return err
}

func BenchmarkHistory(b *testing.B) {
	sizes := []int{100_000, 1_000_000}
	histories := []history{newHistory(b, sizes[0]), newHistory(b, sizes[1])}
	for _, screen := range []struct {
		name string
		read func(history, game.PlayerID) error
	}{{"menu", history.readMenu}, {"boards", history.readBoards}, {"place", history.readPlace}} {
		for i, h := range histories {
			b.Run(fmt.Sprintf("%s/games=%d", screen.name, sizes[i]), func(b *testing.B) {
				for b.Loop() {
					if err := screen.read(h, game.PlayerID(1+rand.IntN(h.players))); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
