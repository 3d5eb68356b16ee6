package news

import (
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A change is what became of a board between two snapshots. Only a player with a
// new result makes news, so a ban or a merge moves people in silence.
type change struct {
	board         game.Board
	before, after snapshot
	newResults    map[store.Scorer]int64
	now           time.Time
}

func (c change) news() []game.News {
	all := slices.Concat(
		c.champions(),
		c.leads(),
		c.records(),
		c.passes(c.before.Month, c.after.Month, "on "+c.board.Name()),
		c.passes(c.before.Today, c.after.Today, "in the day's "+c.board.Name()),
	)
	for i := range all {
		all[i].Time = c.now
	}
	return all
}

// told returns the snapshot for the next change to start from.
func (c change) told() snapshot {
	next := c.after
	if c.championIsStale() {
		next.Champion = c.before.Champion // to be told yet, if the clock is ahead
	}
	return next
}

// newResult returns a player's latest on the board, or 0.
func (c change) newResult(player game.PlayerID) int64 {
	return c.newResults[store.Scorer{Player: player, Board: c.board.ID()}]
}

// topic lets later news of a kind, about the same board and period, take this news's place.
func (c change) topic(kind, period string) string { return kind + " " + c.board.ID() + " " + period }

// passes keeps one item for a player on a board, however many go past. It notes them in after.
func (c change) passes(before, after top, where string) []game.News {
	if before.Period != after.Period {
		return nil
	}
	var news []game.News
	for i, row := range after.Rows {
		was := before.placingOf(row.Player)
		risers := c.risersPast(was, row, before, after)
		stillAhead := slices.DeleteFunc(slices.Clone(was.PassedBy), func(player game.PlayerID) bool {
			return after.placingOf(player).Place >= row.Place || slices.Contains(risers, player)
		})
		passedBy := slices.Concat(risers, stillAhead)
		after.Rows[i].PassedBy = passedBy
		if len(risers) == 0 {
			continue
		}
		who := mentionSeveral(passedBy, len(passedBy))
		news = append(news, game.News{
			Kind:   passed,
			For:    row.Player,
			Result: c.newResult(risers[0]),
			Topic:  fmt.Sprint(c.topic(passed, after.Period), " ", row.Player),
			Text:   fmt.Sprintf("%s passed you %s: you fell to place %d.", who, where, row.Place),
		})
	}
	return news
}

// risersPast returns those whom a new result has just taken past a player.
func (c change) risersPast(was, is placing, before, after top) (risers []game.PlayerID) {
	if was.Place == unplaced {
		return nil
	}
	for _, other := range after.Rows {
		isAhead := other.Place < is.Place
		if isAhead && c.newResult(other.Player) != 0 && before.placingOf(other.Player).Place >= was.Place {
			risers = append(risers, other.Player)
		}
	}
	return risers
}

func mentionSeveral(first []game.PlayerID, count int) string {
	var names []string
	for _, player := range first {
		names = append(names, game.Mention(player))
	}
	return game.Several(names, count)
}

// soleLeader returns the player with a new result who is alone at a top that was not empty.
func (c change) soleLeader(before, after top) (leader placing, found bool) {
	leaders := after.leaders()
	if len(before.Rows) == 0 || before.Period != after.Period || len(leaders) != 1 {
		return placing{}, false
	}
	return leaders[0], c.newResult(leaders[0].Player) != 0
}

func (t top) ledAloneBy(player game.PlayerID) bool {
	leaders := t.leaders()
	return len(leaders) == 1 && leaders[0].Player == player
}

func (c change) leads() []game.News {
	leader, found := c.soleLeader(c.before.Month, c.after.Month)
	if !found || c.before.Month.ledAloneBy(leader.Player) {
		return nil
	}
	holder, isRecord := c.newRecord()
	if isRecord && holder.Player == leader.Player {
		return nil // the record is the greater news
	}
	who := game.Mention(leader.Player)
	return []game.News{{
		Kind:   lead,
		Result: c.newResult(leader.Player),
		Topic:  c.topic(lead, c.after.Month.Period),
		Text:   fmt.Sprintf("%s took the month's lead on %s with %s.", who, c.board.Name(), leader.Figure),
	}}
}

// newRecord leaves out a leader who adds to their own total, which happens daily.
func (c change) newRecord() (holder placing, isRecord bool) {
	before := c.before.AllTime
	holder, found := c.soleLeader(before, c.after.AllTime)
	if !found {
		return placing{}, false
	}
	return holder, !before.ledAloneBy(holder.Player)
}

func (c change) records() []game.News {
	holder, isRecord := c.newRecord()
	if !isRecord {
		return nil
	}
	who := game.Mention(holder.Player)
	return []game.News{{
		Kind:   record,
		Topic:  c.topic(record, string(game.AllTime)),
		Result: c.newResult(holder.Player),
		Text:   fmt.Sprintf("%s set the all-time record on %s: %s.", who, c.board.Name(), holder.Figure),
	}}
}

// championIsStale reports whether the latest month with a champion ended too long ago to be news.
func (c change) championIsStale() bool {
	begun, err := time.ParseInLocation("2006-01", c.after.Champion.Period, c.now.Location())
	return err == nil && begun.AddDate(0, 1, DaysKept).Before(c.now)
}

// championIsNew holds again for a month that a late result or the sysop gives to another.
func (c change) championIsNew() bool {
	before, after := c.before.Champion, c.after.Champion
	if after.Period != before.Period {
		return after.Period > before.Period
	}
	named := before.Rows[:min(len(before.Rows), game.MostNamed)]
	return !slices.EqualFunc(named, after.Rows, func(a, b placing) bool { return a.Player == b.Player })
}

func (c change) champions() []game.News {
	if !c.championIsNew() || c.championIsStale() {
		return nil
	}
	winners := c.after.Champion
	var first []game.PlayerID
	for _, row := range winners.Rows {
		first = append(first, row.Player)
	}
	who := mentionSeveral(first, max(len(first), winners.Level))
	whoIs := who + " is the champion"
	if len(first) > 1 {
		whoIs = who + " are the champions"
	}
	month := game.Period(winners.Period).Name()
	return []game.News{{
		Kind:  champion,
		Topic: c.topic(champion, winners.Period),
		Text:  fmt.Sprintf("%s of %s on %s, with %s.", whoIs, month, c.board.Name(), winners.Rows[0].Figure),
	}}
}
