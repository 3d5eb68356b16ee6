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
)

const (
	// margin continues the edge cells' colours, as a terminal's padding does.
	margin = 8
	// shades is the steps from background to ink. Few keep a film in 256 colours.
	shades = 5
)

var pictureBounds = image.Rect(0, 0, cols*cellWidth+2*margin, rows*cellHeight+2*margin)

// An album turns frames into files in a folder.
type album struct {
	dir    string
	glyphs *glyphs
}

func newAlbum(dir string) (*album, error) {
	g, err := newGlyphs()
	return &album{dir, g}, err
}

// A palette gains colours as they are used, and gives the nearest once full.
type palette struct {
	colors  color.Palette
	indexes map[color.RGBA]uint8
}

func newPalette(first ...color.Color) *palette { return &palette{first, map[color.RGBA]uint8{}} }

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

func blend(c cell, shade int) color.RGBA {
	mix := func(bg, fg uint8) uint8 { return uint8((int(bg)*(shades-shade) + int(fg)*shade) / shades) }
	return color.RGBA{mix(c.bg.R, c.fg.R), mix(c.bg.G, c.fg.G), mix(c.bg.B, c.fg.B), 0xff}
}

// cellArea returns the pixels of a cell, with any margin beside it.
func cellArea(col, row int) image.Rectangle {
	edge := func(i, last, size int) int {
		switch i {
		case 0:
			return 0
		case last:
			return i*size + 2*margin
		}
		return i*size + margin
	}
	return image.Rect(edge(col, cols, cellWidth), edge(row, rows, cellHeight), edge(col+1, cols, cellWidth), edge(row+1, rows, cellHeight))
}

// paint draws the cells of f that differ from before, and crops to them. Other
// pixels get colour 0. The picture's palette is for the caller to set.
func (a *album) paint(f, before *frame, p *palette) *image.Paletted {
	picture := image.NewPaletted(pictureBounds, nil)
	var painted image.Rectangle
	for row := range f {
		for col, c := range f[row] {
			if c == before[row][col] {
				continue
			}
			area, mask := cellArea(col, row), a.glyphs.mask(c.r)
			painted = painted.Union(area)
			for y := area.Min.Y; y < area.Max.Y; y++ {
				for x := area.Min.X; x < area.Max.X; x++ {
					cover := int(mask.AlphaAt(x-margin-col*cellWidth, y-margin-row*cellHeight).A)
					picture.SetColorIndex(x, y, p.index(blend(c, (cover*shades+0x7f)/0xff)))
				}
			}
		}
	}
	return picture.SubImage(painted).(*image.Paletted)
}

func (a *album) savePNG(name string, f *frame) error {
	p := newPalette()
	picture := a.paint(f, new(frame), p)
	picture.Palette = p.colors
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return a.write(name, file.Bytes())
}

// A shot is a frame of a film, and how long it shows.
type shot struct {
	frame *frame
	hold  time.Duration
}

// saveGIF stores only what each shot changes, over the ones before.
func (a *album) saveGIF(name string, film []shot) error {
	const tick = 10 * time.Millisecond
	p, before := newPalette(color.Transparent), new(frame)
	var out gif.GIF
	for _, s := range film {
		if *s.frame != *before {
			out.Image = append(out.Image, a.paint(s.frame, before, p))
			out.Delay, out.Disposal = append(out.Delay, 0), append(out.Disposal, gif.DisposalNone)
		}
		out.Delay[len(out.Delay)-1] += int(s.hold / tick)
		before = s.frame
	}
	for _, picture := range out.Image {
		picture.Palette = p.colors
	}
	out.Config = image.Config{ColorModel: p.colors, Width: pictureBounds.Dx(), Height: pictureBounds.Dy()}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &out); err != nil {
		return err
	}
	return a.write(name, file.Bytes())
}

func (a *album) write(name string, content []byte) error {
	path := filepath.Join(a.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, content, 0o644)
}
