package solver

import (
	"context"
	"math/bits"
)

const (
	firstRound  = 300
	roundGrowth = 8
	checkAfter  = 8
)

type outcome uint8

const (
	dry outcome = iota
	found
	interrupted
)

type search struct {
	*layout
	table     table
	positions int
	stopAt    int
	round     int
	random    uint64
	line      []step // the win, last step first
}

func (l *layout) search(ctx context.Context, start *board, budget int) (Verdict, []step, int) {
	s := search{layout: l, table: table{slots: make([]entry, firstSlots)}}
	length := firstRound
	for s.round = 1; s.positions < budget && s.round < lastRound && ctx.Err() == nil; s.round++ {
		s.stopAt = s.positions + min(length, budget-s.positions)
		switch s.explore(start, true) {
		case dry:
			return Unwinnable, nil, s.positions
		case found:
			for i, j := 0, len(s.line)-1; i < j; i, j = i+1, j-1 {
				s.line[i], s.line[j] = s.line[j], s.line[i]
			}
			return Winnable, s.line, s.positions
		}
		length += length / roundGrowth
	}
	return Unknown, nil, s.positions
}

func (s *search) explore(b *board, final bool) outcome {
	if b.won() {
		return found
	}
	if s.positions >= s.stopAt {
		return interrupted
	}
	if !s.table.visit(s.layout, b, s.round) {
		return dry
	}
	s.positions++
	steps := s.steps(b, true)
	checkAt := s.positions + checkAfter
	heads, packed := b.heads(), b.packed()
	kinds := [...]choice{
		{steps.toColumn & heads, steps.toStack & heads},
		{0, steps.toStack & b.moved()},
		{steps.toColumn & packed, 0},
		{0, steps.toStack & packed},
		{steps.toColumn & b.stacked, 0},
	}
	turn := 0
	if s.round > 1 {
		s.random = s.random*6364136223846793005 + 1442695040888963407
		turn = int(s.random >> 58)
		switch s.round % 4 {
		case 1:
			kinds[1], kinds[2] = kinds[2], kinds[1]
		case 2:
			kinds[2], kinds[3] = kinds[3], kinds[2]
		case 3:
			kinds[0], kinds[1], kinds[2] = kinds[2], kinds[0], kinds[1]
		}
	}
tries:
	for _, kind := range kinds {
		for !kind.empty() {
			if s.positions >= checkAt {
				if s.deadlocked(b) {
					break tries
				}
				checkAt = 1<<31 - 1
			}
			c := (set(bits.RotateLeft64(uint64(kind.toColumn|kind.toStack), -turn)).lowest() + card(turn)) & 63
			st := step{c, kind.toStack.has(c)}
			if st.toStack {
				kind.toStack &^= c.set()
			} else {
				kind.toColumn &^= c.set()
			}
			next := *b
			s.play(&next, st)
			switch s.explore(&next, !s.takeBack || (heads|packed).has(c)) {
			case found:
				s.line = append(s.line, st)
				return found
			case interrupted:
				return interrupted
			}
		}
	}
	if final {
		s.table.visit(s.layout, b, lastRound)
	}
	return dry
}
