package ui

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

const (
	boardLines = 8
	chartGames = 14
	chartRows  = 5
)

// boards shows one board at a time, over the player's own statistics.
type boards struct {
	*UI
	selected   int
	more       bool       // the third and fourth tables are showing
	tables     [][]string // the selected board's
	statistics store.Statistics
	recent     []store.Result
}

// firstTab and the keys after it are what clicks on the boards' names press.
// Being beyond Unicode, they cannot be typed.
const firstTab key = unicode.MaxRune + 1

func (u *UI) toBoards(first store.Board) {
	b := &boards{UI: u, selected: max(0, slices.Index(u.Games.Boards(), first))}
	u.show(b)
	u.ok(b.load())
}

func (b *boards) board() store.Board { return b.Games.Boards()[b.selected] }

func (b *boards) load() error {
	b.tables, b.statistics, b.recent = nil, store.Statistics{}, nil
	board := b.board()
	rankings, err := b.Games.Rankings(board, boardLines)
	if err != nil {
		return err
	}
	if board.Kind() == store.Challenge {
		today, err := b.player.Recap(b.Games.Today(), boardLines)
		if err != nil {
			return err
		}
		b.tables = append(b.tables, dayBoard(today, b.player.ID))
	}
	b.tables = append(b.tables,
		b.standings(play.MonthName(rankings.Month), rankings.ThisMonth),
		b.standings("All time", rankings.AllTime),
		b.champions(rankings.Champions))
	b.statistics, b.recent, err = b.player.Statistics(board, chartGames)
	b.recent = slices.DeleteFunc(b.recent, func(r store.Result) bool { return r.Moves == 0 })
	slices.Reverse(b.recent)
	return err
}

func mine(is bool) ink {
	if is {
		return keycap
	}
	return body
}

func orNobody(table []string) []string {
	if len(table) == 1 {
		return append(table, "Nobody yet.")
	}
	return table
}

func (b *boards) standings(title string, rows []store.Standing) []string {
	// The daily board ranks by wins already.
	daily, last := b.board().Kind() == store.Challenge, "Wins"
	if daily {
		last = "Tries"
	}
	lines := []string{heading.on(fit(title, 19)) + aside.on(fmt.Sprintf("%11s %5s", play.PointsHeading(b.board()), last))}
	for i, s := range rows {
		count := s.Wins
		if daily {
			count = s.Games
		}
		lines = append(lines, mine(s.Player == b.player.ID).on(
			fmt.Sprintf("%2d %s %10s %5d", i+1, fit(s.Name, 16), play.Points(b.board().Kind(), s.Points), count)))
	}
	return orNobody(lines)
}

func (b *boards) champions(rows []store.Standing) []string {
	lines := []string{heading.on(fit("Champions", 25)) + aside.on(fmt.Sprintf("%11s", play.PointsHeading(b.board())))}
	for _, s := range rows {
		lines = append(lines, mine(s.Player == b.player.ID).on(
			fmt.Sprintf("%s %s %10s", s.Period, fit(s.Name, 17), play.Points(b.board().Kind(), s.Points))))
	}
	return orNobody(lines)
}

func (b *boards) key(k key) {
	switch k {
	case '4', '6', enter, '5':
		if k != '4' {
			k = '6'
		}
		b.selected = step(b.selected, len(b.Games.Boards()), k, '4', '6')
		b.ok(b.load())
	case 'C', '2', '8':
		b.more = !b.more
	case 'Q', escape:
		b.toMenu()
	}
	if k >= firstTab {
		b.selected = int(k - firstTab)
		b.ok(b.load())
	}
}

// shortBoardName is a board's name with its draw as a bare digit.
func shortBoardName(board store.Board) string {
	return strings.Replace(play.BoardName(board), ", draw", "", 1)
}

func (b *boards) view() view {
	const lower = boardLines + 6
	p := page{
		title: "Boards: " + play.BoardName(b.board()),
		legends: []legend{
			letter('4', "previous game"), letter('6', "next game"), letter('C', "champions"), letter('Q', "menu"),
		},
	}
	tables := b.tables[:min(2, len(b.tables))]
	if b.more {
		tables, p.legends[2].does = b.tables[len(tables):], "leaders"
	}
	for i, lines := range tables {
		p.panels = append(p.panels, textAt(leftPanel+i*(rightPanel-leftPanel), 4, lines...))
	}
	p.panels = append(p.panels, textAt(leftPanel, lower, b.ownStatistics()...))
	if len(b.recent) > 0 && b.Look().Plain {
		p.panels = append(p.panels, textAt(0, 0, b.recentInWords()))
	} else if len(b.recent) > 0 {
		p.panels = append(p.panels, textAt(rightPanel, lower, b.chart()...))
	}
	p.picture = func(c *canvas) {
		x := leftPanel - 1
		for i, board := range b.Games.Boards() {
			c.clickable(rect{x, 2, len(shortBoardName(board)) + 2, 1}, firstTab+key(i))
			if i == b.selected {
				x = c.write(x, 2, keycap.on("["+shortBoardName(board)+"]"), c.selection()) + 1
			} else {
				x = c.write(x, 2, " "+shortBoardName(board)+" ", c.paper) + 1
			}
		}
	}
	return p
}

func (b *boards) ownStatistics() []string {
	s := b.statistics
	lines := []string{heading.on("Your games")}
	if b.player.IsGuest() {
		return append(lines, "A guest's games are not recorded.")
	}
	if s.Played == 0 {
		return append(lines, "None yet.")
	}
	fastest := "none yet"
	if s.Won > 0 {
		fastest = play.Minutes(s.Fastest)
	}
	for _, r := range []reading{
		{"Played", play.Thousands(s.Played)},
		{"Won", fmt.Sprintf("%s (%d%%)", play.Thousands(s.Won), 100*s.Won/s.Played)},
		{"Streak", fmt.Sprintf("%d, best %d", s.Streak, s.BestStreak)},
		{"Best score", play.Points(b.board().Kind(), s.BestScore)},
		{"Fastest win", fastest},
	} {
		lines = append(lines, fit(r.name, 13)+strong.on(r.value))
	}
	return lines
}

func (b *boards) recentInWords() string {
	words := make([]string, len(b.recent))
	for i, r := range b.recent {
		if words[i] = play.Points(b.board().Kind(), r.Score); r.Won {
			words[i] += " won"
		}
	}
	return "Recent games: " + strings.Join(words, "; ")
}

// chart draws recent scores as bars, two steps to a row, with a W under a win.
func (b *boards) chart() []string {
	low, high := 0, 1
	for _, r := range b.recent {
		low, high = min(low, r.Score), max(high, r.Score)
	}
	rows := make([]string, chartRows+1)
	rows[0], rows[chartRows-1] = play.Points(b.board().Kind(), high), play.Points(b.board().Kind(), low)
	for i := range rows {
		rows[i] = aside.on(fmt.Sprintf("%7s ", rows[i]))
	}
	for _, r := range b.recent {
		steps := 1 + (r.Score-low)*(2*chartRows-1)/(high-low)
		colour, mark := aside, "  "
		if r.Won {
			colour, mark = good, "W "
		}
		for row := range chartRows {
			filled := min(2, max(0, steps-2*(chartRows-1-row)))
			rows[row] += colour.on([]string{"  ", "▄ ", "█ "}[filled])
		}
		rows[chartRows] += colour.on(mark)
	}
	return append([]string{heading.on("Recent games")}, rows...)
}
