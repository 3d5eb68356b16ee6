package main

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"time"

	xansi "github.com/charmbracelet/x/ansi"

	"soldoor/door/internal/doortest"
)

const (
	// margin continues the edge cells' colours, as a terminal's padding does.
	margin = 8
	// shades is the steps from background to ink. Few keep a film in 256 colours.
	shades = 5
)

func bounds(f doortest.Frame) image.Rectangle {
	return image.Rect(0, 0, len(f[0])*cellWidth+2*margin, len(f)*cellHeight+2*margin)
}

// An album turns frames into files in a folder.
type album struct {
	dir    string
	glyphs *glyphs
}

// A palette gains colours as they are used, and gives the nearest once full.
type palette struct {
	colors  color.Palette
	indexes map[color.RGBA]uint8
}

func newPalette(first ...color.Color) *palette {
	return &palette{colors: first, indexes: map[color.RGBA]uint8{}}
}

func (p *palette) index(c color.RGBA) uint8 {
	i, known := p.indexes[c]
	if !known {
		if len(p.colors) < 256 {
			p.colors = append(p.colors, c)
		}
		i = uint8(p.colors.Index(c))
		p.indexes[c] = i
	}
	return i
}

// rgb gives the 16 basic colours as a VGA card shows them.
func rgb(c color.Color) color.RGBA {
	const brown = 3
	n, basic := c.(xansi.BasicColor)
	if !basic {
		return color.RGBAModel.Convert(c).(color.RGBA)
	}
	level := func(bit int) uint8 { return uint8(n>>bit&1)*0xaa + uint8(n>>3)*0x55 }
	if n == brown {
		return color.RGBA{R: 0xaa, G: 0x55, B: 0, A: 0xff}
	}
	return color.RGBA{R: level(0), G: level(1), B: level(2), A: 0xff}
}

func blend(fg, bg color.RGBA, shade int) color.RGBA {
	mix := func(bg, fg uint8) uint8 { return uint8((int(bg)*(shades-shade) + int(fg)*shade) / shades) }
	return color.RGBA{R: mix(bg.R, fg.R), G: mix(bg.G, fg.G), B: mix(bg.B, fg.B), A: 0xff}
}

// cellArea returns the pixels of a cell, with any margin beside it.
func cellArea(f doortest.Frame, col, row int) image.Rectangle {
	cols, rows := len(f[0]), len(f)
	edge := func(i, last, size int) int {
		switch i {
		case 0:
			return 0
		case last:
			return i*size + 2*margin
		}
		return i*size + margin
	}
	return image.Rect(
		edge(col, cols, cellWidth),
		edge(row, rows, cellHeight),
		edge(col+1, cols, cellWidth),
		edge(row+1, rows, cellHeight),
	)
}

// paint draws the cells of f that differ from before, and crops to them. Other
// pixels get colour 0. The picture's palette is for the caller to set.
func (a *album) paint(f, before doortest.Frame, p *palette) *image.Paletted {
	picture := image.NewPaletted(bounds(f), nil)
	var painted image.Rectangle
	for row := range f {
		for col, c := range f[row] {
			if before != nil && c == before[row][col] {
				continue
			}
			area, mask := cellArea(f, col, row), a.glyphs.mask(c.Rune)
			fg, bg := rgb(c.FG), rgb(c.BG)
			painted = painted.Union(area)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					cover := int(mask.AlphaAt(x-margin-col*cellWidth, y-margin-row*cellHeight).A)
					picture.SetColorIndex(x, y, p.index(blend(fg, bg, (cover*shades+0x7f)/0xff)))
				}
			}
		}
	}
	return picture.SubImage(painted).(*image.Paletted)
}

func (a *album) savePNG(name string, f doortest.Frame) {
	p := newPalette()
	picture := a.paint(f, nil, p)
	picture.Palette = p.colors
	var file bytes.Buffer
	must(png.Encode(&file, picture))
	a.write(name, file.Bytes())
}

// A shot is a frame of a film, and how long it shows.
type shot struct {
	frame doortest.Frame
	hold  time.Duration
}

// saveGIF stores only what each shot changes, over the ones before.
func (a *album) saveGIF(name string, film []shot) {
	const tick = 10 * time.Millisecond
	p, before := newPalette(color.Transparent), doortest.Frame(nil)
	var out gif.GIF
	for _, s := range film {
		if !same(s.frame, before) {
			out.Image = append(out.Image, a.paint(s.frame, before, p))
			out.Delay, out.Disposal = append(out.Delay, 0), append(out.Disposal, gif.DisposalNone)
		}
		out.Delay[len(out.Delay)-1] += int(s.hold / tick)
		before = s.frame
	}
	for _, picture := range out.Image {
		picture.Palette = p.colors
	}
	out.Config = image.Config{ColorModel: p.colors, Width: bounds(before).Dx(), Height: bounds(before).Dy()}
	var file bytes.Buffer
	must(gif.EncodeAll(&file, &out))
	a.write(name, file.Bytes())
}

func (a *album) write(name string, content []byte) {
	path := filepath.Join(a.dir, name)
	must(os.MkdirAll(filepath.Dir(path), 0o755))
	must(os.WriteFile(path, content, 0o644))
}
