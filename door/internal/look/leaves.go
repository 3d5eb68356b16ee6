package look

import (
	"fmt"
	"slices"

	"soldoor/ansi"
)

// The keys that turn the leaves of a page: PgUp and PgDn on the keypad.
const (
	PreviousLeaf = '9'
	NextLeaf     = '3'
)

func (p Page) draw(c *canvas, f *Frame) {
	c.leaf, c.leaves = 1, 1
	if f.Question {
		defer c.ShowCursor(-1, -1) // the answer does not go in a field
	}
	if c.style.Large() {
		c.Clear(c.cols, c.rows, c.felt)
	} else {
		c.Clear(c.cols, c.rows, c.paper)
	}
	top, bottom := c.bars(f)
	if c.style.Large() && c.panel(p, rect{0, top, c.cols, bottom - top}) {
		return
	}
	c.band(top, bottom-top, c.paper)
	const margin = 2
	c.page(p, rect{margin, top, max(narrowestColumn, c.cols-2*margin), bottom - top}, f.Leaf)
}

// sheetWidth is that of a page in a large window.
const sheetWidth = 107

// panel draws a page as a sheet that lies on the felt, if it fits so.
func (c *canvas) panel(p Page, area rect) (fits bool) {
	const padding, cols = 3, sheetWidth - 6
	banner, rows := p.banner(c.style, area.w), p.Blocks.flow(c.style, cols)
	spare := area.h - len(banner) - len(rows) - 3
	if spare < 0 {
		return false
	}
	top := area.y
	if len(banner) > 0 {
		top += spare / 3
		c.rowsAt(Point{area.x, top}, banner)
		top += len(banner) + min(1, spare)
	} else {
		top += spare / 2
	}
	sheet := rect{(c.cols - sheetWidth) / 2, top, sheetWidth, len(rows) + 2}
	if c.felt != c.shadow {
		c.Fill(sheet.x+2, sheet.y+1, sheet.w, sheet.h, '▒', ansi.Style{FG: c.shadow, BG: c.felt})
	}
	c.Fill(sheet.x, sheet.y, sheet.w, sheet.h, ' ', ansi.Style{BG: c.paper})
	c.box(sheet, doubleLine, ansi.Style{FG: c.frame, BG: c.paper})
	c.rowsAt(Point{sheet.x + padding, sheet.y + 1}, rows)
	return true
}

func (p Page) banner(s Style, cols int) []row {
	if p.Banner == nil {
		return nil
	}
	return p.Banner.flow(s, cols)
}

// page closes up the gaps, from the last, until it fits an area. If that is not
// enough it shows one leaf.
func (c *canvas) page(p Page, area rect, leaf int) {
	banner := p.banner(c.style, area.w)
	rows := slices.Concat(banner, []row{nil}, p.Blocks.flow(c.style, area.w))
	gaps := 0
	for _, r := range rows {
		if r == nil {
			gaps++
		}
	}
	// Prose without its gaps is harder to read than prose on two leaves.
	if over := len(rows) - area.h; over > gaps && !c.bulletin || over > 3 && c.cols < ansi.Width-1 {
		c.leafOf(p, banner, area, leaf)
		return
	}
	for y := len(rows) - 1; y >= 0 && len(rows) > area.h; y-- {
		if rows[y] == nil {
			rows = slices.Delete(rows, y, y+1)
		}
	}
	c.band(area.y, len(banner), c.felt)
	c.rowsAt(Point{area.x, area.y}, rows[:min(len(rows), area.h)])
}

// leafOf draws one part of a page over the keys that turn to the others. A
// caption at the end tells of the selection, so every leaf has it.
func (c *canvas) leafOf(p Page, banner []row, area rect, leaf int) {
	blocks, foot := p.Blocks, area.y+area.h-1
	room := area.h - 1
	if caption, ok := blocks[len(blocks)-1].(Caption); ok {
		const captionRows = 2
		rows := caption.flow(c.style, area.w)
		blocks, room = blocks[:len(blocks)-1], room-captionRows
		c.rowsAt(Point{area.x, foot - captionRows}, rows[:min(len(rows), captionRows)])
	}
	rows := blocks.flow(c.style, area.w)
	// A title gives way to the last line that must be seen with it.
	if _, isTitle := p.Banner.(Title); isTitle && len(banner)+lastChoice(rows) >= room {
		banner = nil
	}
	if len(banner)+1+lastChoice(rows) < room {
		rows = append([]row{nil}, rows...)
	}
	leaves := split(append(banner, rows...), room)
	if leaf == 0 {
		leaf = 1 + slices.IndexFunc(leaves, func(rows []row) bool { return slices.ContainsFunc(rows, row.focused) })
	}
	c.leaf, c.leaves = min(max(leaf, 1), len(leaves)), len(leaves)
	if c.leaf == 1 {
		c.band(area.y, len(banner), c.felt)
	}
	c.rowsAt(Point{area.x, area.y}, leaves[c.leaf-1])
	if c.leaves == 1 {
		return
	}
	c.Fill(area.x, foot, area.w, 1, '─', ansi.Style{FG: c.frame, BG: c.paper})
	c.centred(rect{area.x, foot, area.w, 1}, Aside, fmt.Sprintf(" %d of %d ", c.leaf, c.leaves), c.paper)
	turn := func(x int, key rune, does string) {
		end := c.write(x, foot, body, " "+Keycap.On(string(key))+" "+does+" ", c.paper)
		c.clickable(rect{x, foot, end - x, 1}, key)
	}
	if c.leaf > 1 {
		turn(area.x+1, PreviousLeaf, "above")
	}
	if c.leaf < c.leaves {
		turn(area.x+area.w-len(" 3 more ")-1, NextLeaf, "more")
	}
}

func (r row) focused() bool { return slices.ContainsFunc(r, func(sp span) bool { return sp.focused }) }

// lastChoice returns the last row that can be clicked or typed in, or -1.
func lastChoice(rows []row) int {
	for y, r := range slices.Backward(rows) {
		if r.focused() || slices.ContainsFunc(r, func(sp span) bool { return sp.key != 0 }) {
			return y
		}
	}
	return -1
}

// split breaks rows into leaves, at a gap where that keeps a block whole.
func split(rows []row, room int) (leaves [][]row) {
	isGap := func(r row) bool { return r == nil }
	for room = max(room, 1); len(rows) > room; {
		end := room
		for end > 0 && rows[end] != nil {
			end--
		}
		if rest := rows[end+1:]; end < room/2 || len(rest) > room && !slices.ContainsFunc(rest[:room+1], isGap) {
			end = room
		}
		leaves, rows = append(leaves, rows[:end]), rows[end:]
		for len(rows) > 0 && rows[0] == nil {
			rows = rows[1:]
		}
	}
	if len(rows) > 0 || leaves == nil {
		leaves = append(leaves, rows)
	}
	return leaves
}
