package bulletin

import (
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

const (
	// lines is the most that a bulletin shows of any table.
	lines = 10

	bodyTop    = bannerRows + 1
	footerRow  = height - 1
	panelWidth = (width - 1) / 2
	rightPanel = width - panelWidth
)

// A file is a bulletin's name in its folder, and its content.
type file struct{ name, content string }

// files returns every bulletin. They hold the date but not the time, so that
// they change only when there is news.
func (b Boards) files() []file {
	var files []file
	add := func(name string, draw func(*sheet)) {
		for _, extension := range []string{".ans", ".asc"} {
			s := newSheet(extension == ".asc")
			draw(s)
			s.footer(b.Name, b.Now.Format("2 January 2006"))
			files = append(files, file{name + extension, string(s.bytes())})
		}
	}
	add("summary", b.summary)
	add("champions", b.champions)
	add("statistics", b.statistics)
	for _, r := range b.Rankings {
		add(string(r.Board), func(s *sheet) { b.board(s, r) })
	}
	return files
}

func (b Boards) summary(s *sheet) {
	s.banner(banner{"SOLITAIRE", spade, heart}, "The leaders for "+play.MonthName(store.DayOf(b.Now).Month()))
	b.grid(s, func(r play.Rankings) Table {
		t := b.Tables(r)[0]
		if t.Title = play.BoardName(r.Board); r.Board.Kind() == store.Challenge {
			t.Title += ", today"
		}
		return t
	})
}

func (b Boards) champions(s *sheet) {
	s.banner(banner{"CHAMPIONS", club, diamond}, "First on the board as each month ended")
	b.grid(s, func(r play.Rankings) Table {
		tables := b.Tables(r)
		t := tables[len(tables)-1]
		// The months need the second figure's room.
		t.Title, t.Headings[1] = play.BoardName(r.Board), ""
		return t
	})
}

// grid draws a table for each board, two abreast.
func (b Boards) grid(s *sheet, tableOf func(play.Rankings) Table) {
	// Boards that differ only by draw stand side by side, under the others.
	var single, paired []Table
	for _, r := range b.Rankings {
		if string(r.Board) == string(r.Board.Kind()) {
			single = append(single, tableOf(r))
		} else {
			paired = append(paired, tableOf(r))
		}
	}
	var rows [][]Table
	for _, tables := range [][]Table{single, paired} {
		for i := 0; i < len(tables); i += 2 {
			rows = append(rows, tables[i:min(i+2, len(tables))])
		}
	}
	pitch := (footerRow + 1 - bodyTop) / len(rows)
	for i, row := range rows {
		for column, t := range row {
			span := panelWidth
			if len(row) == 1 {
				span = width
			}
			s.table(area{column * rightPanel, bodyTop + i*pitch, span, pitch - 2}, t)
		}
	}
}

func (b Boards) board(s *sheet, r play.Rankings) {
	kind := r.Board.Kind()
	art, caption := banner{strings.ToUpper(string(kind)), club, heart}, "Draw "+strings.TrimPrefix(string(r.Board), string(kind))
	switch kind {
	case store.Classic:
		caption = "Ranked by total points"
	case store.Standard:
		art.black, caption = spade, caption+", ranked by best game"
	case store.Vegas:
		art.red, caption = diamond, caption+", ranked by net winnings"
	default:
		art.black, art.red, caption = spade, diamond, "One deal for all: fewest tries, then score"
	}
	s.banner(art, caption)

	tables := b.Tables(r)
	s.table(area{0, bodyTop, panelWidth, lines}, tables[0])
	if kind == store.Challenge {
		const half = lines / 2
		s.table(area{rightPanel, bodyTop, panelWidth, half}, tables[1])
		s.table(area{rightPanel, bodyTop + half + 2, panelWidth, half - 2}, tables[2])
	} else {
		s.table(area{rightPanel, bodyTop, panelWidth, lines}, tables[1])
	}
	if len(r.Champions) > 0 {
		latest := r.Champions[0]
		title, points := "Champion of "+play.MonthName(latest.Period)+": ", " ("+play.Points(kind, latest.Points)+")"
		if kind == store.Challenge {
			points = " (" + play.Plural(latest.Points, "day", "days") + ")"
		}
		x := s.text(max(0, width-length(title+latest.Name+points))/2, footerRow-2, title, ink(ansi.Cyan))
		x = s.text(x, footerRow-2, latest.Name, ink(ansi.Yellow+ansi.Bright))
		s.text(x, footerRow-2, points, ink(ansi.Cyan))
	}
}

func ink(c ansi.Color) ansi.Style { return ansi.Style{FG: c} }

// An area is a table's corner, its width, and how many rows fit under its title.
type area struct{ x, y, width, rows int }

// bar draws the ground for a table's headings, and returns their style.
func (s *sheet) bar(x, y, n int) ansi.Style {
	style, filler := ansi.Style{FG: ansi.Cyan + ansi.Bright, BG: ansi.Blue}, ' '
	if s.plain {
		filler = '-'
	}
	s.fill(x, y, n, filler, style)
	return style
}

func (s *sheet) table(at area, t Table) {
	const countWidth = 7
	edge := at.x + at.width - 1
	ends := []int{edge - countWidth, edge}
	if t.Headings[1] == "" {
		ends = ends[1:]
	}
	bar := s.bar(at.x, at.y, at.width)
	s.text(at.x, at.y, " "+t.Title+" ", ansi.Style{FG: ansi.White + ansi.Bright, BG: bar.BG})
	for i, end := range ends {
		s.textBefore(end+1, at.y, " "+t.Headings[i]+" ", bar)
	}
	if len(t.Rows) == 0 {
		s.text(at.x+1, at.y+1, "Nobody yet.", ink(ansi.Cyan))
	}
	for i, row := range t.Rows[:min(len(t.Rows), at.rows)] {
		y, name, figure := at.y+1+i, ink(ansi.White), ink(ansi.Green+ansi.Bright)
		if i == 0 {
			name = ink(ansi.Yellow + ansi.Bright)
		} else if i < 3 {
			name = ink(ansi.White + ansi.Bright)
		}
		if strings.HasPrefix(row.Figures[0], "-") {
			figure = ink(ansi.Red + ansi.Bright)
		}
		left := at.x + max(2, length(row.Label)) + 2
		s.textBefore(left-1, y, row.Label, ink(ansi.Cyan))
		// Figures are never cut: a long one moves the others and shortens the name.
		right := edge + 1
		if len(ends) > 1 {
			right = s.textBefore(edge, y, row.Figures[1], ink(ansi.Cyan))
		}
		right = s.textBefore(min(ends[0], right-1), y, row.Figures[0], figure)
		left = s.text(left, y, cut(row.Name, right-1-left), name)
		if !s.plain {
			s.fill(left+1, y, right-left-2, '·', ink(ansi.Black+ansi.Bright))
		}
	}
}

func (s *sheet) footer(name, date string) {
	rule := '─'
	if s.plain {
		rule = '='
	}
	s.fill(0, footerRow, width, rule, ink(felt))
	s.text(2, footerRow, " "+name+" ", ink(ansi.White+ansi.Bright))
	s.textBefore(width-2, footerRow, " "+date+" ", ink(ansi.White))
}
