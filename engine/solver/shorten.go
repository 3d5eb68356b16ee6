package solver

import (
	"context"
	"slices"
)

// fewPassesBudget is what each search for a win in few passes may cost.
const fewPassesBudget = 200

// shorten returns a win with fewer moves, if it can find one cheaply.
func (l *layout) shorten(ctx context.Context, start *node, line []step) []step {
	line, moves := l.trim(start, line)
	if !l.endless {
		return line
	}
	// With no limit on passes, the search spends them freely. Imposing one
	// often finds a win with far fewer draws.
	limited, b := *l, *start
	limited.endless = false
	for b.spare = 2; b.spare <= 3; b.spare++ {
		if s := limited.newSearch(usualSchedule); s.run(ctx, &b, fewPassesBudget) == Winnable {
			if other, otherMoves := l.trim(start, s.line); otherMoves < moves {
				return other
			}
			break
		}
	}
	return line
}

// trim drops each detour that the line is shorter without, and counts the
// moves that are left.
func (l *layout) trim(start *node, line []step) (trimmed []step, moves int) {
	scratch, movesLeft, goal := l.follow(*start, line, nil)
	b := *start
	for i := 0; i < len(line); {
		s := line[i]
		// Every card has to go up once. Any other step may be a detour.
		if !s.toStack || slices.Contains(line[i+1:], step{card: s.card}) {
			rest, restMoves, end := l.follow(b, line[i+1:], scratch[:0])
			if end == goal && restMoves < movesLeft {
				line, movesLeft = append(line[:i], rest...), restMoves
				continue
			}
		}
		cost := l.moves(&b, s)
		moves, movesLeft = moves+cost, movesLeft-cost
		l.play(&b, s)
		i++
	}
	return line, moves
}

// follow plays a line for as long as it is legal, skipping steps whose card
// is already there. It appends those it made, and returns the key it got to.
func (l *layout) follow(b node, line, made []step) (_ []step, moves int, key uint64) {
	for _, s := range line {
		if s.toStack && b.stacked.has(s.card) || !s.toStack && (b.moved()|l.enthroned(&b)).has(s.card) {
			continue
		}
		if !l.legal(&b).has(s) {
			break
		}
		moves += l.moves(&b, s)
		l.play(&b, s)
		made = append(made, s)
	}
	// Such a king is no different from one that has moved there.
	for rest := l.enthroned(&b); rest != 0; rest &= rest - 1 {
		b.key += l.weight[rest.lowest()]
	}
	return made, moves, b.key
}

// enthroned returns the face-up kings that were dealt to the bottom of a column.
func (l *layout) enthroned(b *node) set { return b.heads() & l.bottoms & kings }

// moves counts a step and its draws.
func (l *layout) moves(b *node, s step) int {
	if !b.menu.has(s.card) {
		return 1
	}
	draws, _ := l.drawsTo(b, s.card)
	return draws + 1
}
