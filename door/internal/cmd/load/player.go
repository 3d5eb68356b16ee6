//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/page"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// A player plays plainly and legally, with a copy of the game to go by.
type player struct {
	store.Profile
	mode       *game.Mode
	gameLength int
	random     *rand.Rand

	deal  uint64
	game  *engine.Game
	moves []engine.Move // of this game
	ended []int         // how many moves each earlier game had

	keys    string       // still to be pressed
	then    func()       // what the last of them does
	planned *engine.Move // what they make, if that is a move
}

func newPlayer(s settings, who store.Profile, deal uint64) *player {
	p := &player{
		Profile:    who,
		mode:       s.game,
		gameLength: s.gameLength,
		random:     rand.New(rand.NewPCG(uint64(who.ID), 0)),
		deal:       deal,
	}
	p.layOut()
	return p
}

func (p *player) layOut() {
	// Neither these rules nor a numbered deal can be refused.
	p.game, _ = game.NewReplay(p.mode.Board(false), 0, engine.Numbered(p.deal)).Play()
}

// nextKey returns a key that changes the screen below its top line.
func (p *player) nextKey() byte {
	if p.keys == "" {
		p.plan()
	}
	key := p.keys[0]
	p.keys = p.keys[1:]
	if p.keys == "" {
		p.then()
	}
	return key
}

// nextCommand is nextKey for the web page, where a move is one gesture.
func (p *player) nextCommand() page.Message {
	if p.keys == "" {
		p.plan()
	}
	if p.planned == nil {
		return page.Message{Key: string(p.nextKey())}
	}
	p.keys = ""
	p.then()
	return gesture(*p.planned)
}

func (p *player) plan() {
	p.planned = nil
	if p.game == nil {
		p.keys, p.then = "N", p.layOut
		return
	}
	position := p.game.Position()
	// With one draw left in the pack, the talon might look the same after it.
	outOfCards := len(position.Stock())+len(position.Talon()) <= position.Rules().Draw
	if outOfCards || len(p.moves) > 0 && p.random.IntN(p.gameLength) == 0 {
		p.keys, p.then = "NY", func() {
			p.ended = append(p.ended, len(p.moves))
			p.game, p.moves = nil, nil
			p.deal++
		}
		return
	}
	var move engine.Move
	move, p.keys = choose(&position)
	p.planned = &move
	p.then = func() {
		// choose has checked the move.
		_ = p.game.Do(engine.Action{Move: move})
		p.moves = append(p.moves, move)
	}
}

// choose plays a card up, or else turns one over or off the talon, or else draws.
func choose(position *engine.Position) (move engine.Move, keys string) {
	move, keys = engine.Move{}, "\r"
	consider := func(from byte, card engine.Card, to engine.Pile) {
		if m := (engine.Move{Card: card, To: to}); move.To != engine.SuitStack && position.Check(m) == nil {
			move, keys = m, string([]byte{from, "ABCDEFG8"[to]})
		}
	}
	if talon := position.Talon(); len(talon) > 0 {
		for to := range engine.SuitStack + 1 {
			consider('T', talon[len(talon)-1], to)
		}
	}
	for from := range engine.Pile(engine.Columns) {
		down, up := position.Column(from)
		for to := range engine.Pile(engine.Columns) {
			if len(down) > 0 {
				consider('A'+byte(from), up[0], to)
			}
		}
		if len(up) > 0 {
			consider('A'+byte(from), up[len(up)-1], engine.SuitStack)
		}
	}
	return move, keys
}

// compare fails unless the saved game and the results, newest first, are the
// ones that the player made.
func (p *player) compare(saved game.Actions, results []game.Result) error {
	moves := game.Replay{Actions: saved}.Moves()
	var ended []int
	for _, r := range slices.Backward(results) {
		ended = append(ended, r.Moves)
	}
	if !slices.Equal(moves, p.moves) || !slices.Equal(ended, p.ended) {
		return fmt.Errorf("%s saw the moves %v after games of %v moves, but the database has %v after %v",
			p.Name, p.moves, p.ended, moves, ended)
	}
	return nil
}
