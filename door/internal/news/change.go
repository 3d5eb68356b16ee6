package news

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A change is what became of a board between two surveys. Only a player with a
// new result makes news, so a ban or a merge moves people in silence.
type change struct {
	board         game.Board
	before, after sighting
	movers        map[store.Scorer]int64
	now           time.Time
}

func (c change) news() []game.News {
	all := slices.Concat(c.champions(), c.leads(), c.records(),
		c.passes(c.before.Month, c.after.Month, "on "+c.board.Name()),
		c.passes(c.before.Today, c.after.Today, "in the day's "+c.board.Name()))
	for i := range all {
		all[i].Time = c.now
	}
	return all
}

// result returns a player's new result on the board, or 0.
func (c change) result(player game.PlayerID) int64 {
	return c.movers[store.Scorer{Player: player, Board: c.board.ID()}]
}

// place puts a player who is not in the ranking behind all who are.
func (r ranking) place(player game.PlayerID) int {
	for _, line := range r.Rows {
		if line.Player == player {
			return line.Place
		}
	}
	return math.MaxInt
}

// passes keeps one item for a pair on a board, however often they change places.
func (c change) passes(before, after ranking, where string) (news []game.News) {
	if before.Period != after.Period {
		return nil
	}
	for _, mover := range after.Rows {
		result, from := c.result(mover.Player), before.place(mover.Player)
		for _, other := range after.Rows {
			was := before.place(other.Player)
			if result == 0 || was == math.MaxInt || from < was || mover.Place >= other.Place {
				continue
			}
			news = append(news, game.News{
				Kind: passed, For: other.Player, Result: result,
				Topic: fmt.Sprint(passed, " ", c.board.ID(), " ", after.Period, " ", mover.Player, " ", other.Player),
				Text:  fmt.Sprintf("%s passed you %s: you fell to place %d.", game.Mention(mover.Player), where, other.Place),
			})
		}
	}
	return news
}

// newLeader returns the mover who is now alone at the top, if someone else was there.
func (c change) newLeader(before, after ranking) (row, bool) {
	if len(before.Rows) == 0 || before.Period != after.Period {
		return row{}, false
	}
	was, is := before.leaders(), after.leaders()
	if len(is) != 1 || c.result(is[0].Player) == 0 {
		return row{}, false
	}
	return is[0], len(was) > 1 || was[0].Player != is[0].Player
}

func (r ranking) leaders() []row {
	return slices.DeleteFunc(slices.Clone(r.Rows), func(line row) bool { return line.Place > 1 })
}

func (c change) leads() []game.News {
	leader, isNew := c.newLeader(c.before.Month, c.after.Month)
	if _, isRecord := c.newRecord(); !isNew || isRecord && c.after.AllTime.place(leader.Player) == 1 {
		return nil
	}
	return []game.News{{
		Kind: lead, Result: c.result(leader.Player), Topic: fmt.Sprint(lead, " ", c.board.ID(), " ", c.after.Month.Period, " ", leader.Player),
		Text: fmt.Sprintf("%s took the month's lead on %s with %s.", game.Mention(leader.Player), c.board.Name(), leader.Figure),
	}}
}

// newRecord leaves out a leader who adds to their own total, which happens daily.
func (c change) newRecord() (row, bool) {
	before, after := c.before.AllTime, c.after.AllTime
	leader, isNew := c.newLeader(before, after)
	return leader, isNew || leader.Player != 0 && c.board.Mode.BoardRule == game.ByBestGame && leader.Figure != before.Rows[0].Figure
}

func (c change) records() []game.News {
	leader, isRecord := c.newRecord()
	if !isRecord {
		return nil
	}
	return []game.News{{
		Kind: record, Result: c.result(leader.Player),
		Text: fmt.Sprintf("%s set the all-time record on %s: %s.", game.Mention(leader.Player), c.board.Name(), leader.Figure),
	}}
}

// championIsStale reports whether the latest month with a champion ended too long ago to be news.
func (c change) championIsStale() bool {
	begun, err := time.ParseInLocation("2006-01", c.after.Champion.Period, c.now.Location())
	return err == nil && begun.AddDate(0, 1, DaysKept).Before(c.now)
}

// champions tells a month again if a late result or the sysop gives it to another.
func (c change) champions() []game.News {
	before, after := c.before.Champion, c.after.Champion
	samePlayer := func(a, b row) bool { return a.Player == b.Player }
	if after.Period == "" || c.championIsStale() || after.Period < before.Period ||
		after.Period == before.Period && slices.EqualFunc(before.Rows, after.Rows, samePlayer) {
		return nil
	}
	var names []string
	for _, line := range after.Rows {
		names = append(names, game.Mention(line.Player))
	}
	is := "is the champion"
	if len(names) > 1 {
		is = "are the champions"
	}
	return []game.News{{
		Kind: champion, Topic: fmt.Sprint(champion, " ", c.board.ID(), " ", after.Period),
		Text: fmt.Sprintf("%s %s of %s on %s, with %s.", strings.Join(names, " and "), is, game.Period(after.Period).Name(), c.board.Name(), after.Rows[0].Figure),
	}}
}
