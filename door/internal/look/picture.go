package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

var pieces = map[view.Art]art.Piece{
	view.WelcomeArt:  art.Welcome,
	view.TitleArt:    art.Title,
	view.WinArt:      art.Win,
	view.BulletinArt: art.Bulletin,
}

// Of returns nil if the sysop has no such picture.
func (p Pictures) Of(picture view.Art) *ansi.Canvas {
	if p == nil || picture == view.NoArt {
		return nil
	}
	return p(pieces[picture])
}

// shows reports whether a picture of the sysop's, which may be nil, suits the
// caller. One that a narrow window would cut does not.
func (s Style) shows(picture *ansi.Canvas) bool {
	if picture == nil || s.Plain || s.Charset == ansi.ASCII {
		return false
	}
	w, _ := picture.Size()
	cols, _ := s.size()
	return w <= cols || cols >= ansi.Width-1
}

// art draws the first rows of a picture of the sysop's.
func (c *canvas) art(at Point, picture *ansi.Canvas, rows int) {
	var clipped ansi.Canvas
	w, h := picture.Size()
	clipped.Clear(min(w, c.cols), min(h, rows), ansi.Black)
	art.Draw(&clipped, 0, 0, picture, c.style.Charset, c.style.Suits && !c.bulletin)
	c.Paste(at.X, at.Y, &clipped, rows)
}

// drawPicture shows the keys only if the picture leaves them a row.
func (c *canvas) drawPicture(p view.Picture) {
	c.Clear(c.cols, c.rows, ansi.Black)
	var w, h int
	// A reload of the settings may have taken it away.
	if picture := c.pictures.Of(p.Art); picture != nil {
		w, h = picture.Size()
		c.art(point(max(0, (c.cols-w)/2), max(0, (c.rows-1-h)/2)), picture, c.rows)
	}
	if h < c.rows || len(c.view.Notice.Text) > 0 {
		c.keyLine()
	}
}

// AppendGoodbye appends a picture as lines that stay on the screen after the call:
// the sysop's if it suits the caller, or else our own.
func (t *Terminal) AppendGoodbye(dst []byte) (out []byte, sysops bool) {
	style := t.Style()
	if style.Plain {
		return dst, false
	}
	var cells ansi.Canvas
	c := style.canvas(&cells)
	defer c.release()
	picture := t.pictures(art.Goodbye)
	sysops = style.shows(picture)
	if sysops {
		const lastWords = 2
		_, h := picture.Size()
		c.Clear(c.cols, min(h, c.rows-lastWords), ansi.Black)
		c.art(Point{}, picture, h)
	} else {
		c.goodbye()
	}
	return cells.AppendLines(dst, style.Charset, true), sysops
}

// goodbye has the queens under the word.
func (c *canvas) goodbye() {
	p, _ := c.style.plan()
	letters := newLettering("Goodbye", c.cols)
	_, tall := letters.size()
	c.Clear(c.cols, tall+p.card.h+3, ansi.Black)
	c.headline(rectangle(0, 1, c.cols, tall), letters, ansi.Black)
	first := point((c.cols+1-4*p.pitch)/2, tall+2)
	for suit := range engine.Spades + 1 {
		c.lay(first.plus(p.pitch*int(suit), 0), c.deck(p.card).card(engine.Queen, suit))
	}
}
