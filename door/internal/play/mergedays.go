package play

import (
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// perPlayer is a count for each of the two players.
type perPlayer map[game.PlayerID]int

func (counts perPlayer) ofOther(player game.PlayerID) int {
	total := 0
	for id, count := range counts {
		if id != player {
			total += count
		}
	}
	return total
}

// A sharedDay is what the two players have done so far in one mode on one day.
type sharedDay struct {
	won                  bool
	tries, moves, ranked perPlayer
}

// amend holds the two players' past days to the limits of one.
func (m *Merger) amend(results []game.Result, from game.PlayerID) {
	type modeAndDay struct {
		mode *game.Mode
		day  game.Day
	}
	days := map[modeAndDay]*sharedDay{}
	for _, stored := range results {
		if stored.Player == from {
			m.Results++
		}
		if stored.Void() {
			continue
		}
		mode := stored.Board.Mode
		key := modeAndDay{mode: mode, day: stored.Day}
		if days[key] == nil {
			days[key] = &sharedDay{tries: perPlayer{}, moves: perPlayer{}, ranked: perPlayer{}}
		}
		r := stored
		if mode.Daily {
			m.amendTry(&r, days[key])
		} else if r.HadShare() && r.OnBoards {
			m.amendRanked(&r, days[key])
		}
		if r != stored {
			m.amended = append(m.amended, r)
		}
	}
}

// amendTry counts the other's tries at the day's challenge too, and voids any after a win.
func (m *Merger) amendTry(r *game.Result, day *sharedDay) {
	day.tries[r.Player], day.moves[r.Player] = r.Tries, r.DayMoves
	r.Tries += day.tries.ofOther(r.Player)
	r.DayMoves += day.moves.ofOther(r.Player)
	if !day.won {
		day.won = r.Won
		return
	}
	r.OnBoards = false
	if r.Won {
		m.RepeatedDays = append(m.RepeatedDays, r.Day)
	}
}

// amendRanked takes a game beyond the day's share off the boards.
func (m *Merger) amendRanked(r *game.Result, day *sharedDay) {
	// One player alone may have more, from a game that was dealt the day before.
	others := day.ranked.ofOther(r.Player)
	if others == 0 || others+day.ranked[r.Player] < r.Board.Mode.RankedPerDay {
		day.ranked[r.Player]++
		return
	}
	r.OnBoards = false
	m.OffBoards++
}

// combineDaily also returns the difference between what the two bars have paid
// and what one would have, which may be less than nothing.
func combineDaily(a, b store.Daily, repeated int, today game.Day) (d store.Daily, owed game.Prize) {
	nowA, nowB := dailyAsOf(today, a), dailyAsOf(today, b)
	d = store.Daily{
		Day:      max(nowA.Day, nowB.Day),
		Tries:    nowA.Tries + nowB.Tries,
		Hints:    nowA.Hints + nowB.Hints,
		Moves:    nowA.Moves + nowB.Moves,
		Finished: max(a.Finished, b.Finished),
	}
	oneWonToday := a.Finished.Covers(today) != b.Finished.Covers(today)
	if oneWonToday && !d.Finished.Covers(today) {
		d.Finished = min(a.Finished, b.Finished) // the later came from a wrong clock
	}

	// The repeated days may lie in bars that were filled long ago.
	filled := repeated * game.FullProgress
	days := filled + a.Progress + b.Progress - repeated
	if days > filled {
		d.Progress = (days-1)%game.FullProgress + 1
	} else {
		d.Progress = days % game.FullProgress
	}

	due, paidA, paidB := prizesOfDays(days), prizesOfDays(filled+a.Progress), prizesOfDays(b.Progress)
	owed.Hints = due.Hints - paidA.Hints - paidB.Hints
	owed.FreeGames = due.FreeGames - paidA.FreeGames - paidB.FreeGames
	return d, owed
}

// prizesOfDays returns all that a bar pays for so many days won.
func prizesOfDays(days int) game.Prize {
	var total game.Prize
	for day := range days {
		prize := dailyPrize(day%game.FullProgress + 1)
		total.Hints += prize.Hints
		total.FreeGames += prize.FreeGames
	}
	return total
}
