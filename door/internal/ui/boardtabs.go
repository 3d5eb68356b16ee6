package ui

import (
	"unicode"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

const (
	// pageRows leaves a line for the player's own row in a window of 24.
	pageRows = 7
	// firstTab and the keys after it are what clicks on the boards' names press.
	// Being beyond Unicode, they cannot be typed.
	firstTab = unicode.MaxRune + 1

	noGameToWatch = "There is no game here to watch."
)

// boardTabs are the boards, and after them the league if there is one.
type boardTabs struct {
	boards   []game.Board
	inLeague bool
}

func readBoardTabs(v *visit) boardTabs { return boardTabs{v.Games.Boards(), v.leagueName() != ""} }

// league returns the index of its tab.
func (t boardTabs) league() int { return len(t.boards) }

func (t boardTabs) show(selected int) look.Tabs {
	tabs := look.Tabs{Selected: firstTab + rune(selected)}
	for i, board := range t.boards {
		tabs.Items = append(tabs.Items, look.Item{Key: firstTab + rune(i), Name: board.ShortName()})
	}
	if t.inLeague {
		tabs.Items = append(tabs.Items, look.Item{Key: firstTab + rune(t.league()), Name: "League"})
	}
	return tabs
}

// after returns the tab that a key chooses, if it chooses one.
func (t boardTabs) after(key rune, selected int) (int, bool) {
	switch key {
	case '4', '6', enter, '5':
		return stepped(selected, len(t.show(selected).Items), key), true
	}
	return int(key - firstTab), key >= firstTab
}

// listKeys are those that every tab has.
func listKeys(nextList string, empty, noGames, back, more bool) []look.Legend {
	keys := []look.Legend{
		{Cap: "4 6", Does: "game", Key: '6'}, look.Letter('C', nextList),
		{Cap: "8 2", Does: "row", Key: '2', Off: empty}, {Cap: "W", Does: "watch", Key: 'W', Off: noGames},
	}
	if back {
		keys = append(keys, look.Letter('P', "back"))
	}
	if more {
		keys = append(keys, look.Letter('N', "more"))
	}
	return keys
}

func moveCursor(v *visit, cursor *int, rows []game.Row, key rune) step {
	if len(rows) == 0 {
		return step{}
	}
	*cursor = stepped(*cursor, len(rows), key)
	row := rows[*cursor]
	return step{announce: row.Lead() + " " + v.style().Name(row.Name, row.Player)}
}

// explainPlace says how a list is ranked, and where the player stands on it.
func explainPlace(r game.Ranking) look.Text {
	lines := look.Text{r.Rule}
	place := r.Own.Lead()
	if r.Own.Among > 0 {
		place += " of " + game.Thousands(r.Own.Among)
	}
	if place != "" {
		lines = append(lines, "", "Your place: "+look.Strong.On(place))
	}
	if r.Own.Gap.Exists() {
		lines = append(lines, look.Strong.On(r.Own.Gap.Phrase())+" behind "+r.Own.Ahead)
	}
	return lines
}
