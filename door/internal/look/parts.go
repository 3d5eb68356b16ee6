package look

import (
	"fmt"
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// A page that is too tall for the window is shown a part at a time. PgUp and PgDn on
// the keypad turn to the others, and so do clicks on two commands of the terminal's own.
const (
	partAboveKey = '9'
	partBelowKey = '3'
	partAbove    = "part-above"
	partBelow    = "part-below"
)

// turnPart turns to the part above or below, and reports whether there is one.
func (t *Terminal) turnPart(v *view.View, by int) bool {
	if _, isPage := v.Body.(*view.Page); !isPage || v.Question != nil || t.Style().Plain {
		return false
	}
	// Turning takes the message away, which may leave more room.
	without := *v
	without.Message = view.Message{}
	c := t.canvas(new(ansi.Canvas), &without)
	defer c.release()
	c.draw()
	next := c.part + by
	if next < 1 || next > c.parts {
		return false
	}
	t.part = next
	return true
}

// drawPart draws one part of a page. A caption tells of the selection, so every part has it.
func (c *canvas) drawPart(page *view.Page, banner []row, area rect) {
	foot, room := area.y+area.h-1, area.h-1
	if caption := c.caption(page, area.w); caption != nil {
		const captionRows = 2
		room -= captionRows
		c.rowsAt(point(area.x, foot-captionRows), caption[:min(len(caption), captionRows)])
	}
	rows := c.stack(page.Blocks, area.w)
	// A masthead gives way to the last line that must be seen with it.
	if _, isMasthead := page.Banner.(view.Masthead); isMasthead && len(banner)+lastChoice(rows) >= room {
		banner = nil
	}
	if len(banner)+1+lastChoice(rows) < room {
		rows = append([]row{nil}, rows...)
	}
	parts := split(append(banner, rows...), room)
	if c.part == 0 {
		c.part = 1 + slices.IndexFunc(parts, func(rows []row) bool { return slices.ContainsFunc(rows, row.focused) })
	}
	c.parts = len(parts)
	c.part = min(max(c.part, 1), c.parts)
	if c.part == 1 {
		c.band(area.y, len(banner), c.felt)
	}
	c.rowsAt(point(area.x, area.y), parts[c.part-1])
	if c.parts > 1 {
		c.partsFooter(rectangle(area.x, foot, area.w, 1))
	}
}

func (c *canvas) partsFooter(area rect) {
	c.Fill(area.x, area.y, area.w, 1, '─', ansi.Style{FG: c.frame, BG: c.paper})
	c.centred(area, aside, fmt.Sprintf(" %d of %d ", c.part, c.parts), c.paper)
	turn := func(x int, key rune, label, command string) {
		end := c.write(x, area.y, body, " "+keycap.on(string(key))+" "+label+" ", c.paper)
		c.clickable(rectangle(x, area.y, end-x, 1), command)
	}
	if c.part > 1 {
		turn(area.x+1, partAboveKey, "above", partAbove)
	}
	if c.part < c.parts {
		turn(area.x+area.w-len(" 3 more ")-1, partBelowKey, "more", partBelow)
	}
}

func (r row) focused() bool { return slices.ContainsFunc(r, func(sp span) bool { return sp.focused }) }

// lastChoice returns the last row that can be clicked or typed in, or -1.
func lastChoice(rows []row) int {
	for y, r := range slices.Backward(rows) {
		if slices.ContainsFunc(r, func(sp span) bool { return sp.focused || sp.command != "" }) {
			return y
		}
	}
	return -1
}

// split breaks rows into parts, at a gap where that keeps a block whole.
func split(rows []row, room int) (parts [][]row) {
	room = max(room, 1)
	for len(rows) > room {
		end := room
		for end > 0 && !isGap(rows[end]) {
			end--
		}
		rest := rows[end+1:]
		nextIsTooTall := len(rest) > room && !slices.ContainsFunc(rest[:room+1], isGap)
		if end < room/2 || nextIsTooTall {
			end = room
		}
		parts = append(parts, rows[:end])
		rows = rows[end:]
		for len(rows) > 0 && isGap(rows[0]) {
			rows = rows[1:]
		}
	}
	if len(rows) > 0 || parts == nil {
		parts = append(parts, rows)
	}
	return parts
}
