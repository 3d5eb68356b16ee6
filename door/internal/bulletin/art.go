package bulletin

import (
	"strings"

	"soldoor/ansi"
)

// bannerRows is the height of the band of felt. A cell holds two pixels.
const bannerRows = 6

const felt = ansi.Green

// A bitmap is rows of pixels, with a space between one row and the next.
type bitmap string

func (b bitmap) width() int { return strings.IndexByte(string(b), ' ') }

// letter has only what the banners spell.
func letter(r rune) bitmap {
	return map[rune]bitmap{
		'A': ".###. ##.## ##.## ##### ##.## ##.##",
		'C': ".#### ##... ##... ##... ##... .####",
		'D': "####. ##.## ##.## ##.## ##.## ####.",
		'E': "##### ##... ####. ##... ##... #####",
		'G': ".#### ##... ##... ##.## ##.## .####",
		'H': "##.## ##.## ##### ##.## ##.## ##.##",
		'I': "## ## ## ## ## ##",
		'L': "##... ##... ##... ##... ##... #####",
		'M': "##...## ###.### ####### ##.#.## ##...## ##...##",
		'N': "##..## ###.## ###### ##.### ##..## ##..##",
		'O': ".###. ##.## ##.## ##.## ##.## .###.",
		'P': "####. ##.## ##.## ####. ##... ##...",
		'R': "####. ##.## ##.## ####. ##.## ##.##",
		'S': ".#### ##... ####. .#### ...## ####.",
		'T': "###### ..##.. ..##.. ..##.. ..##.. ..##..",
		'V': "##..## ##..## ##..## ##..## .####. ..##..",
		'Y': "##..## ##..## .####. ..##.. ..##.. ..##..",
	}[r]
}

// The suits are pictures because CP437's own are control codes to most hosts.
const (
	spade   bitmap = "...#... ..###.. .#####. ####### ##.#.## ...#... ..###.."
	club    bitmap = "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###.."
	heart   bitmap = ".##.##. ####### ####### ####### .#####. ..###.. ...#..."
	diamond bitmap = "...#... ..###.. .#####. ####### .#####. ..###.. ...#..."
)

// A banner is a word between a black card and a red one.
type banner struct {
	word       string
	black, red bitmap
}

type picture [2 * bannerRows][width]ansi.Color

func (p *picture) stamp(left, top int, b bitmap, colour func(y int) ansi.Color) {
	for y, row := range strings.Fields(string(b)) {
		for x, pixel := range row {
			if pixel == '#' {
				p[top+y][left+x] = colour(y)
			}
		}
	}
}

func solid(c ansi.Color) func(int) ansi.Color { return func(int) ansi.Color { return c } }

const cardWidth = 9

func (p *picture) card(left int, suit bitmap, colour ansi.Color) {
	face := bitmap(strings.Repeat(strings.Repeat("#", cardWidth)+" ", 9))
	p.stamp(left+1, 2, face, solid(ansi.Black))
	p.stamp(left, 1, face, solid(ansi.White+ansi.Bright))
	p.stamp(left+1, 2, suit, solid(colour))
}

func (p *picture) word(word string) {
	span := 0
	for _, r := range word {
		span += letter(r).width() + 1
	}
	// The colour changes between cells, since each can hold one bright colour.
	gold := func(y int) ansi.Color {
		if y < 2 {
			return ansi.White + ansi.Bright
		}
		return ansi.Yellow + ansi.Bright
	}
	x := (width - span) / 2
	for _, r := range word {
		p.stamp(x+1, 3, letter(r), solid(ansi.Black))
		p.stamp(x, 2, letter(r), gold)
		x += letter(r).width() + 1
	}
}

// banner fills the top of the sheet, with a line of text at its foot.
func (s *sheet) banner(b banner, caption string) {
	if s.plain {
		s.plainBanner(b.word, caption)
		return
	}
	var p picture
	for y := range p {
		for x := range p[y] {
			p[y][x] = felt
		}
	}
	p.card(1, b.black, ansi.Black)
	p.card(width-cardWidth-2, b.red, ansi.Red)
	p.word(b.word)
	for y := range bannerRows {
		for x := range width {
			s.pixels(x, y, p[2*y][x], p[2*y+1][x])
		}
	}
	s.centred(bannerRows-1, caption, ansi.Style{FG: ansi.White + ansi.Bright, BG: felt})
}

// pixels colours a cell's halves. Only a foreground can be bright.
func (s *sheet) pixels(x, y int, upper, lower ansi.Color) {
	switch {
	case upper == lower && upper&ansi.Bright == 0:
		s.put(x, y, ' ', ansi.Style{FG: ansi.White, BG: upper})
	case upper == lower:
		s.put(x, y, '█', ansi.Style{FG: upper, BG: felt})
	case lower&ansi.Bright != 0:
		s.put(x, y, '▄', ansi.Style{FG: lower, BG: upper})
	default:
		s.put(x, y, '▀', ansi.Style{FG: upper, BG: lower})
	}
}

// plainBanner keeps to ASCII, for the terminals that are sent the .asc file.
func (s *sheet) plainBanner(word, caption string) {
	for y, row := range []string{".-----.", ":A    :", ":  *  :", ":    A:", "'-----'"} {
		s.text(1, y+1, row, blank.Style)
		s.textBefore(width-1, y+1, strings.ReplaceAll(row, "A", "K"), blank.Style)
	}
	spaced := strings.Join(strings.Split(word, ""), " ")
	s.centred(2, spaced, blank.Style)
	s.centred(3, strings.Repeat("=", len(spaced)), blank.Style)
	s.centred(4, caption, blank.Style)
}
