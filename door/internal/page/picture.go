package page

import (
	"fmt"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

var pictureAddresses = map[view.Art]string{
	view.WelcomeArt: "art/welcome.svg",
	view.TitleArt:   "art/title.svg",
	view.WinArt:     "art/win.svg",
}

// A cell of the sysop's art is drawn as a VGA screen's.
const cellWidth, cellHeight = 8, 16

// vgaColors are by [ansi.Color].
var vgaColors = [16]string{
	"#000", "#a00", "#0a0", "#a50", "#00a", "#a0a", "#0aa", "#aaa",
	"#555", "#f55", "#5f5", "#ff5", "#55f", "#f5f", "#5ff", "#fff",
}

// A patch is a rectangle of colour, or a letter with its left end and its foot there.
type patch struct {
	X, Y, Width, Height int
	Color               string
	Opacity             float64
	Letter              string
}

// blockGlyphs are drawn as patches, since no font makes them meet without a seam.
var blockGlyphs = map[rune]patch{
	'█': {Width: cellWidth, Height: cellHeight, Opacity: 1},
	'▓': {Width: cellWidth, Height: cellHeight, Opacity: 0.75},
	'▒': {Width: cellWidth, Height: cellHeight, Opacity: 0.5},
	'░': {Width: cellWidth, Height: cellHeight, Opacity: 0.25},
	'▀': {Width: cellWidth, Height: cellHeight / 2, Opacity: 1},
	'▄': {Y: cellHeight / 2, Width: cellWidth, Height: cellHeight / 2, Opacity: 1},
	'▌': {Width: cellWidth / 2, Height: cellHeight, Opacity: 1},
	'▐': {X: cellWidth / 2, Width: cellWidth / 2, Height: cellHeight, Opacity: 1},
}

// drawPicture returns ANSI art as SVG.
func drawPicture(art *ansi.Canvas) string {
	cols, rows := art.Size()
	var grounds, figures []patch
	for y := range rows {
		for x := range cols {
			cell := art.At(x, y)
			if cell.BG != ansi.Black {
				grounds = append(grounds, blockGlyphs['█'].at(x, y, cell.BG))
			}
			figure, isBlock := blockGlyphs[cell.Rune]
			if !isBlock {
				figure = patch{Y: cellHeight * 3 / 4, Letter: string(cell.Rune)}
			}
			if cell.Rune != ' ' {
				figures = append(figures, figure.at(x, y, cell.FG))
			}
		}
	}
	whole := patch{Width: cols * cellWidth, Height: rows * cellHeight}
	return execute("picture", struct {
		patch
		Patches []patch
	}{patch: whole, Patches: append(grounds, figures...)})
}

func (p patch) at(col, row int, color ansi.Color) patch {
	p.X += col * cellWidth
	p.Y += row * cellHeight
	p.Color = colorCode(color)
	return p
}

// colorCode follows xterm beyond the first sixteen: a cube of six steps, and then greys.
func colorCode(color ansi.Color) string {
	const firstGrey = 232
	n := int(color)
	switch {
	case n < len(vgaColors):
		return vgaColors[n]
	case n >= firstGrey:
		return fmt.Sprintf("#%02[1]x%02[1]x%02[1]x", 8+10*(n-firstGrey))
	}
	n -= len(vgaColors)
	steps := [...]int{0, 95, 135, 175, 215, 255}
	return fmt.Sprintf("#%02x%02x%02x", steps[n/36], steps[n/6%6], steps[n%6])
}
