package look

import (
	"slices"

	"soldoor/ansi"
)

// mostRowsAbove bounds the news that comes before the menu, which a screen reader
// speaks at each return to it.
const mostRowsAbove = 8

// Front lays out the first page: a menu, which must be seen whole, with as much
// news as there is room for. The leaders give way to the news; own never does.
func (s Style) Front(f *Frame, menu Menu, news Notes, leaders, own Block) Block {
	if len(news.Items) == 0 {
		return Abreast{menu, Stack{leaders, own}}
	} else if s.Plain {
		news.Rows = mostRowsAbove
		return Stack{news, menu, leaders, own}
	}
	c := s.canvas(new(ansi.Canvas))
	defer c.release()
	top, bottom := c.bars(f)
	return front{menu, news, leaders, own, bottom - top}
}

type front struct {
	menu         Menu
	news         Notes
	leaders, own Block
	rows         int // between the bars
}

func (b front) flow(s Style, cols int) []row {
	if column := (cols+gutter)/2 - gutter; column >= narrowestColumn {
		return b.abreast(s, column).flow(s, cols)
	}
	const captionAndFoot = 3
	b.menu.Items = slices.DeleteFunc(slices.Clone(b.menu.Items), func(item Item) bool { return item.Key == 0 })
	rest, room := Stack{b.menu, b.leaders, b.own}, b.rows-captionAndFoot-len(b.menu.Items)
	if b.news.Rows = min(room-1, mostRowsAbove); b.news.Rows > 3 {
		return append(Stack{b.news}, rest...).flow(s, cols)
	} else if room < 1 {
		return rest.flow(s, cols)
	}
	b.news.Title, b.news.Rows = "", room
	return append(b.news.flow(s, cols), rest.flow(s, cols)...)
}

func (b front) abreast(s Style, cols int) Abreast {
	const captionAndGaps, fewestRows = 3, 4
	banner := titleRows
	if s.Large() {
		banner = len(Title{Word: "S"}.flow(s, 2*cols)) + 3 // with the sheet's frame
	}
	room := max(len(b.menu.Items), b.rows-banner-captionAndGaps)
	b.news.Rows = max(fewestRows, room-len(b.own.flow(s, cols))-1)
	if all := (Stack{b.news, b.leaders, b.own}); len(all.flow(s, cols)) <= room {
		return Abreast{b.menu, all}
	}
	return Abreast{b.menu, Stack{b.news, b.own}}
}
