package ui

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"testing/synctest"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// randomGame makes so many legal moves, and returns them with every card that showed.
func randomGame(random *rand.Rand, start engine.Position, length int) (moves []engine.Move, seen map[engine.Card]bool) {
	seen = map[engine.Card]bool{}
	for position := start; ; {
		for pile := range engine.Pile(engine.Columns) {
			_, up := position.Column(pile)
			for _, card := range up {
				seen[card] = true
			}
		}
		for _, card := range position.Talon() {
			seen[card] = true
		}
		legal := position.Moves()
		if len(moves) == length || len(legal) == 0 {
			return moves, seen
		}
		moves = append(moves, legal[random.IntN(len(legal))])
		_ = position.Apply(moves[len(moves)-1])
	}
}

func shuffleUnseen(random *rand.Rand, deal engine.Deal, seen map[engine.Card]bool) engine.Deal {
	var unseen []int
	for i, card := range deal {
		if !seen[card] {
			unseen = append(unseen, i)
		}
	}
	random.Shuffle(len(unseen), func(a, b int) { deal[unseen[a]], deal[unseen[b]] = deal[unseen[b]], deal[unseen[a]] })
	return deal
}

// viewsOf returns a game as it is watched, as it is played, and with a card in hand.
func viewsOf(g *guest, board game.Board, deal engine.Deal, moves []engine.Move) (views []*view.View) {
	kept := play.Kept{Replay: game.NewReplay(board, 5, deal)}
	kept.Board = board
	kept = kept.With(moves)
	note := func() {
		v := g.View()
		v.Screen, v.Message.Number, v.Announcement.Number = 0, 0, 0
		views = append(views, v)
	}
	g.take(replay.Watch(&g.visit, nil, kept, nil))
	g.press("1")
	note()
	g.take(table.Practise(&g.visit, kept, len(moves)))
	note()
	g.press("G")
	note()
	return views
}

func TestAViewHoldsNoHiddenCard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, random := newGuest(t, asItComes), rand.New(rand.NewPCG(1, 2))
		boards := game.Boards([]*game.Mode{game.Classic, game.Standard, game.Vegas})
		shuffledGames := 0
		for range 300 {
			board, deal := boards[random.IntN(len(boards))], engine.Numbered(random.Uint64())
			start, _ := engine.NewPosition(board.Mode.Rules(board.Draw, 5), deal)
			moves, seen := randomGame(random, start, random.IntN(60))
			other := shuffleUnseen(random, deal, seen)
			if other != deal {
				shuffledGames++
			}
			g.visit.InPlay = nil
			want := viewsOf(g, board, deal, moves)
			g.visit.InPlay = nil
			if got := viewsOf(g, board, other, moves); !reflect.DeepEqual(got, want) {
				t.Fatalf("%s, after %v: the views differ between\n%v\n%v", board.Name(), moves, deal, other)
			}
		}
		if shuffledGames < 290 {
			t.Errorf("only %d games had cards to shuffle", shuffledGames)
		}
	})
}
