package ansi

// AppendLines appends the Canvas as a file for a BBS to display: rows that end
// in CR LF, without trailing blanks or cursor moves. If colored, it has SGR
// sequences for a terminal that is grey on black, resets them at each row's
// end, and keeps the trailing blanks that are not black.
func (c *Canvas) AppendLines(dst []byte, cs Charset, colored bool) []byte {
	plain := pen{Style: Style{FG: White, BG: Black}, known: true, knownFG: true}
	p := painter{out: dst, head: head{pen: plain}}
	if colored {
		p.out = append(p.out, resetColors...)
	}
	for y := range c.rows {
		row := c.row(y)
		end := len(row)
		for end > 0 && row[end-1].isBlank() && (!colored || row[end-1].BG == Black) {
			end--
		}
		for _, at := range row[:end] {
			if colored {
				p.setPen(inkOf(at))
			}
			p.out = cs.Append(p.out, at.rune())
		}
		if p.pen != plain {
			p.out, p.pen = append(p.out, resetColors...), plain
		}
		p.out = append(p.out, "\r\n"...)
	}
	return p.out
}
