package play

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// amend holds the two players' past days to the limits of one.
func (m *Merger) amend(results []game.Result, from game.PlayerID) {
	type modeDay struct {
		mode *game.Mode
		day  game.Day
	}
	type soFar struct {
		won                  bool
		tries, moves, ranked map[game.PlayerID]int
	}
	ofOther := func(counts map[game.PlayerID]int, player game.PlayerID) (n int) {
		for id, count := range counts {
			if id != player {
				n += count
			}
		}
		return n
	}
	days := map[modeDay]*soFar{}
	for _, stored := range results {
		r, mode := stored, stored.Board.Mode
		if r.Player == from {
			m.Results++
		}
		day := days[modeDay{mode, r.Day}]
		if day == nil {
			day = &soFar{tries: map[game.PlayerID]int{}, moves: map[game.PlayerID]int{}, ranked: map[game.PlayerID]int{}}
			days[modeDay{mode, r.Day}] = day
		}
		if r.Void() {
			continue
		}
		if mode.Daily {
			day.tries[r.Player], day.moves[r.Player] = r.Tries, r.DayMoves
			r.Tries += ofOther(day.tries, r.Player)
			r.DayMoves += ofOther(day.moves, r.Player)
			if day.won {
				if r.Won {
					m.RepeatedDays = append(m.RepeatedDays, r.Day)
				}
				r.OnBoards = false
			}
			day.won = day.won || r.Won
		} else if mode.RankedPerDay > 0 && r.OnBoards {
			// One player alone may have more, from a game that was dealt the day before.
			if others := ofOther(day.ranked, r.Player); others > 0 && others+day.ranked[r.Player] >= mode.RankedPerDay {
				r.OnBoards = false
				m.OffBoards++
			} else {
				day.ranked[r.Player]++
			}
		}
		if r != stored {
			m.amended = append(m.amended, r)
		}
	}
}

// combineDaily also returns the difference between what the two bars have paid
// and what one would have, which may be less than nothing.
func combineDaily(a, b store.Daily, repeated int, today game.Day) (d store.Daily, owed game.Prize) {
	nowA, nowB := dailyAsOf(today, a), dailyAsOf(today, b)
	d = store.Daily{Day: max(nowA.Day, nowB.Day), Tries: nowA.Tries + nowB.Tries, Hints: nowA.Hints + nowB.Hints, Finished: max(a.Finished, b.Finished)}
	d.Moves = nowA.Moves + nowB.Moves
	if a.Finished.Covers(today) != b.Finished.Covers(today) && !d.Finished.Covers(today) {
		d.Finished = min(a.Finished, b.Finished) // the later came from a wrong clock
	}
	count := func(sign, days int) {
		for day := range days {
			prize := dailyPrize(day%game.FullProgress + 1)
			owed.Hints += sign * prize.Hints
			owed.FreeGames += sign * prize.FreeGames
		}
	}
	// The repeated days may lie in bars that were filled long ago.
	filled := repeated * game.FullProgress
	days := filled + a.Progress + b.Progress - repeated
	count(+1, days)
	count(-1, filled+a.Progress)
	count(-1, b.Progress)
	if days > filled {
		d.Progress = (days-1)%game.FullProgress + 1
	} else {
		d.Progress = days % game.FullProgress
	}
	return d, owed
}
