package look

import (
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// sheetWidth is that of a page in a large window.
const sheetWidth = 107

func (c *canvas) drawPage(page *view.Page) {
	if c.view.Question != nil {
		defer c.ShowCursor(-1, -1) // the answer does not go in a field
	}
	backdrop := c.paper
	if c.style.large() {
		backdrop = c.felt
	}
	c.Clear(c.cols, c.rows, backdrop)
	top, bottom := c.bars()
	c.room = bottom - top
	if c.style.large() && c.sheet(page, rectangle(0, top, c.cols, c.room)) {
		return
	}
	c.band(top, c.room, c.paper)
	const margin = 2
	c.fillWithPage(page, rectangle(margin, top, max(narrowestColumn, c.cols-2*margin), c.room))
}

// pageRows returns all that a page has under its banner.
func (c *canvas) pageRows(page *view.Page, cols int) []row {
	return withGap(c.stack(page.Blocks, cols), c.caption(page, cols))
}

// sheet draws a page as a sheet that lies on the felt, if it fits so.
func (c *canvas) sheet(page *view.Page, area rect) (fits bool) {
	const padding = 3
	banner, rows := c.block(page.Banner, area.w), c.pageRows(page, sheetWidth-2*padding)
	spare := area.h - len(banner) - len(rows) - 3
	if spare < 0 {
		return false
	}
	top := area.y + spare/2
	if len(banner) > 0 {
		top = area.y + spare/3
		c.rowsAt(point(area.x, top), banner)
		top += len(banner) + min(1, spare)
	}
	sheet := rectangle((c.cols-sheetWidth)/2, top, sheetWidth, len(rows)+2)
	if c.felt != c.shadow {
		c.Fill(sheet.x+2, sheet.y+1, sheet.w, sheet.h, '▒', ansi.Style{FG: c.shadow, BG: c.felt})
	}
	c.Fill(sheet.x, sheet.y, sheet.w, sheet.h, ' ', ansi.Style{BG: c.paper})
	c.box(sheet, doubleLine, ansi.Style{FG: c.frame, BG: c.paper})
	c.rowsAt(point(sheet.x+padding, sheet.y+1), rows)
	return true
}

func isGap(r row) bool { return r == nil }

// fillWithPage closes up the gaps, from the last, until the page fits an area. If that
// is not enough it shows one part.
func (c *canvas) fillWithPage(page *view.Page, area rect) {
	banner := c.block(page.Banner, area.w)
	rows := slices.Concat(banner, []row{nil}, c.pageRows(page, area.w))
	gaps := len(rows) - len(slices.DeleteFunc(slices.Clone(rows), isGap))
	over := len(rows) - area.h
	// In a narrow window, prose without its gaps is harder to read than prose in two parts.
	const fewGaps = 3
	if over > gaps && !c.bulletin || over > fewGaps && c.cols < ansi.Width-1 {
		c.drawPart(page, banner, area)
		return
	}
	for y := len(rows) - 1; y >= 0 && len(rows) > area.h; y-- {
		if isGap(rows[y]) {
			rows = slices.Delete(rows, y, y+1)
		}
	}
	c.band(area.y, len(banner), c.felt)
	c.rowsAt(point(area.x, area.y), rows[:min(len(rows), area.h)])
}
