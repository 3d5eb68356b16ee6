package look

import (
	"soldoor/ansi"
	"soldoor/door/internal/view"
)

const (
	// bulletinRows leaves a 24-row screen room for the host's pause prompt.
	bulletinRows = 22
	// BulletinBodyRows lie between the banner and the footer, with a gap under the banner.
	BulletinBodyRows = 14
)

// A Bulletin is a page for a CP437 file, over a rule with words at each end.
type Bulletin struct {
	Page        view.Page
	Left, Right string
	Colored     bool
	Pictures    Pictures // may be nil
}

// Draw draws the bulletin.
func (b Bulletin) Draw(cells *ansi.Canvas) {
	// The suits stay symbols, so that a name with one is not given a letter.
	c := Style{Charset: ansi.CP437, Suits: true}.canvas(cells)
	defer c.release()
	c.bulletin = true
	c.colorless = !b.Colored
	rule := '='
	if b.Colored {
		rule, c.pictures = '─', b.Pictures
	}
	const foot = bulletinRows - 1
	c.Clear(c.cols, bulletinRows, c.paper)
	c.fillWithPage(&b.Page, rectangle(0, 0, c.cols, foot))
	c.Fill(0, foot, c.cols, 1, rule, ansi.Style{FG: c.felt})
	c.write(2, foot, strong, " "+harmless(b.Left)+" ", c.paper)
	c.write(c.cols-4-width(b.Right), foot, body, " "+b.Right+" ", c.paper)
}
