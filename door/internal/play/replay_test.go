package play

import (
	"math/rand/v2"
	"testing"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// wander takes one random step in a game, which the rules may refuse.
func (in *installation) wander(table *Table, random *rand.Rand) {
	position := table.Position()
	switch moves, n := position.Moves(), random.IntN(10); {
	case n == 0:
		_ = table.Undo()
	case n == 1:
		_ = table.PlaySafe()
	case n < 4:
		_, _ = table.Hint(in.t.Context())
	case len(moves) > 0:
		in.play(table, moves[random.IntN(len(moves))])
	}
}

func TestEveryStoredReplayPlaysBackToItsResult(t *testing.T) {
	in := install(t, func(c *config.Config) { easyDeals(c); c.RankedHints = 2 })
	random, boards := rand.New(rand.NewPCG(3, 4)), game.Boards(game.Modes)
	seen := map[[2]bool]bool{}
	for i := range 10 * len(boards) {
		p, board := in.call(string(rune('A'+i))), boards[i%len(boards)]
		in.choose(p, func(o *Options) { o.DrawThree = board.Draw == 3 })
		table := in.open(p, board.Mode)
		// The ranked score is the one that showed before the third hint, or a peek in Vegas.
		var rankedScore *int
		for steps := random.IntN(25); steps > 0 && table.Outcome() == nil; steps-- {
			in.now = in.now.Add(time.Duration(random.Int64N(int64(20 * time.Second))))
			score, peeks, standing := table.Score(), table.UndoUnranks(), len(table.saved.Moves())
			in.wander(table, random)
			peeked := peeks && len(table.saved.Moves()) < standing
			if rankedScore == nil && (table.game.Hints() > 2 || peeked) {
				rankedScore = &score
			}
			if random.IntN(10) == 0 && table.Outcome() == nil {
				in.ok(table.Pause())
				table = in.open(p, board.Mode)
			}
		}
		for hints := 300 * random.IntN(2); hints > 0 && rankedScore != nil && table.Outcome() == nil; hints-- {
			_, _ = table.Hint(t.Context())
		}
		stillRanked := rankedScore == nil && table.Outcome() == nil
		if stillRanked && !board.Mode.Daily && board.Mode != game.Vegas && random.IntN(2) == 0 {
			in.win(table)
		}
		in.now = in.now.Add(time.Minute)
		in.ok(table.End())

		kept := must(in.store.Results.Game(must(in.store.Results.Recent(p.ID, board, 1))[0].ID))
		g := must(kept.Replay.Prove(kept.Result))
		equal(t, "score, seconds, moves and hints",
			[4]int{g.Score().Total(), int(g.Clock() / time.Second), g.Moves(), g.Hints()},
			[4]int{kept.Score, kept.Seconds, kept.Moves, kept.Hints})
		equal(t, "won", g.Won(), kept.Won)
		equal(t, "position", g.Position(), table.Position())
		equal(t, "score on the table", table.Score(), kept.Score)

		ranked, why := kept.Replay.Ranked()
		cut := why != game.Uncut
		equal(t, "ranked score", must(ranked.Play()).Score().Total(), kept.RankedScore)
		equal(t, "ranked win", must(ranked.Play()).Won(), kept.RankedWon)
		if equal(t, "cut", cut, rankedScore != nil); rankedScore != nil {
			equal(t, "ranked score on the table", *rankedScore, kept.RankedScore)
		}

		standing := must(engine.NewPosition(kept.Replay.Rules(), kept.Replay.Deal))
		for _, m := range kept.Replay.Moves() {
			in.ok(standing.Apply(m))
		}
		equal(t, "position from the moves that stand", standing, table.Position())
		seen[[2]bool{kept.Won, cut}] = true
	}
	equal(t, "mixes of won and cut short", len(seen), 4)
}
