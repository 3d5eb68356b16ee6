package main

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A cell's measures, in pixels.
const (
	cellWidth, cellHeight = 12, 24
	fontSize, baseline    = 20, 19
	stroke                = 2 // of a line, and of the gap in a double one
)

// glyphs makes each character's mask once. A font's boxes and blocks leave
// seams between cells, so those are drawn here, to the cell's edges.
type glyphs struct {
	face  font.Face
	masks map[rune]*image.Alpha
}

func newGlyphs() (*glyphs, error) {
	parsed, err := opentype.Parse(gomonobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	return &glyphs{face: face, masks: map[rune]*image.Alpha{}}, err
}

var blocks = map[rune]image.Rectangle{
	'█': image.Rect(0, 0, cellWidth, cellHeight),
	'▀': image.Rect(0, 0, cellWidth, cellHeight/2),
	'▄': image.Rect(0, cellHeight/2, cellWidth, cellHeight),
	'▌': image.Rect(0, 0, cellWidth/2, cellHeight),
	'▐': image.Rect(cellWidth/2, 0, cellWidth, cellHeight),
}

// boxes has the number of lines that leave a character up, right, down and left.
var boxes = map[rune][4]int{
	'─': {0, 1, 0, 1}, '│': {1, 0, 1, 0}, '┌': {0, 1, 1, 0}, '┐': {0, 0, 1, 1}, '└': {1, 1, 0, 0}, '┘': {1, 0, 0, 1},
	'├': {1, 1, 1, 0}, '┤': {1, 0, 1, 1}, '┬': {0, 1, 1, 1}, '┴': {1, 1, 0, 1}, '┼': {1, 1, 1, 1},
	'═': {0, 2, 0, 2}, '║': {2, 0, 2, 0}, '╔': {0, 2, 2, 0}, '╗': {0, 0, 2, 2}, '╚': {2, 2, 0, 0}, '╝': {2, 0, 0, 2},
	'╠': {2, 2, 2, 0}, '╣': {2, 0, 2, 2}, '╦': {0, 2, 2, 2}, '╩': {2, 2, 0, 2}, '╬': {2, 2, 2, 2},
	'╒': {0, 2, 1, 0}, '╕': {0, 0, 1, 2}, '╘': {1, 2, 0, 0}, '╛': {1, 0, 0, 2},
}

// arcs has the corner of the cell that a rounded corner's two ends lie toward.
var arcs = map[rune]image.Point{'╭': {X: 1, Y: 1}, '╮': {X: -1, Y: 1}, '╰': {X: 1, Y: -1}, '╯': {X: -1, Y: -1}}

func (g *glyphs) mask(r rune) *image.Alpha {
	if m, made := g.masks[r]; made {
		return m
	}
	m := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	g.masks[r] = m
	if block, ok := blocks[r]; ok {
		fill(m, block, image.Opaque)
	} else if arms, ok := boxes[r]; ok {
		drawBox(m, arms)
	} else if toward, ok := arcs[r]; ok {
		drawArc(m, toward)
	} else if strings.ContainsRune("░▒▓", r) {
		drawShade(m, int(r-'░')+1)
	} else {
		(&font.Drawer{Dst: m, Src: image.Opaque, Face: g.face, Dot: fixed.P(0, baseline)}).DrawString(string(r))
	}
	return m
}

func fill(m *image.Alpha, area image.Rectangle, with image.Image) {
	draw.Draw(m, area, with, image.Point{}, draw.Src)
}

// drawBox makes a double line as a wide one with its middle rubbed out, which
// also gives the corners and crossings their shapes.
func drawBox(m *image.Alpha, arms [4]int) {
	const x, y, thin, wide = cellWidth / 2, cellHeight / 2, stroke / 2, 3 * stroke / 2
	pass := func(lines, halfWidth int, with image.Image) {
		for way, has := range arms {
			past := thin
			if with == image.Opaque && max(arms[(way+1)%4], arms[(way+3)%4]) == 2 {
				past = wide
			}
			if has == lines {
				fill(m, [...]image.Rectangle{
					image.Rect(x-halfWidth, 0, x+halfWidth, y+past),
					image.Rect(x-past, y-halfWidth, cellWidth, y+halfWidth),
					image.Rect(x-halfWidth, y-past, x+halfWidth, cellHeight),
					image.Rect(0, y-halfWidth, x+past, y+halfWidth),
				}[way], with)
			}
		}
	}
	pass(2, wide, image.Opaque)
	pass(2, thin, image.Transparent)
	pass(1, thin, image.Opaque)
}

func drawArc(m *image.Alpha, toward image.Point) {
	const radius = cellWidth / 2
	for y := range cellHeight {
		for x := range cellWidth {
			// These are from the arc's centre; past it the line runs straight.
			dx := radius - (float64(x)+0.5-cellWidth/2)*float64(toward.X)
			dy := max(0, radius-(float64(y)+0.5-cellHeight/2)*float64(toward.Y))
			cover := stroke/2 + 0.5 - math.Abs(math.Hypot(dx, dy)-radius)
			m.SetAlpha(x, y, color.Alpha{A: uint8(0xff * min(1, max(0, cover)))})
		}
	}
}

func drawShade(m *image.Alpha, quarters int) {
	order := [2][2]int{{0, 2}, {3, 1}}
	for y := range cellHeight {
		for x := range cellWidth {
			if order[y/stroke%2][x/stroke%2] < quarters {
				m.SetAlpha(x, y, color.Alpha{A: 0xff})
			}
		}
	}
}
