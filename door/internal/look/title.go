package look

import (
	"strings"

	"soldoor/ansi"
	"soldoor/engine"
)

// titleRows is the height of a Title. A cell holds two pixels, one above the other.
const titleRows = 6

// A Title is a banner with a word in large letters between cards.
type Title struct{ Word, Caption string }

// A bitmap is rows of pixels, with a space between one row and the next.
type bitmap string

func (b bitmap) width() int { return max(0, strings.IndexByte(string(b), ' ')) }

var letters = map[rune]bitmap{
	'A': ".###. ##.## ##.## ##### ##.## ##.##", 'B': "####. ##.## ####. ##.## ##.## ####.",
	'C': ".#### ##... ##... ##... ##... .####", 'D': "####. ##.## ##.## ##.## ##.## ####.",
	'E': "##### ##... ####. ##... ##... #####", 'F': "##### ##... ####. ##... ##... ##...",
	'G': ".#### ##... ##... ##.## ##.## .####", 'H': "##.## ##.## ##### ##.## ##.## ##.##",
	'I': "## ## ## ## ## ##", 'J': "...## ...## ...## ...## ##.## .###.",
	'K': "##.## ##.## ####. ####. ##.## ##.##", 'L': "##... ##... ##... ##... ##... #####",
	'M': "##...## ###.### ####### ##.#.## ##...## ##...##", 'N': "##..## ###.## ###### ##.### ##..## ##..##",
	'O': ".###. ##.## ##.## ##.## ##.## .###.", 'P': "####. ##.## ##.## ####. ##... ##...",
	'Q': ".###. ##.## ##.## ##.## ##.#. .##.#", 'R': "####. ##.## ##.## ####. ##.## ##.##",
	'S': ".#### ##... ####. .#### ...## ####.", 'T': "###### ..##.. ..##.. ..##.. ..##.. ..##..",
	'U': "##.## ##.## ##.## ##.## ##.## .###.", 'V': "##..## ##..## ##..## ##..## .####. ..##..",
	'W': "##...## ##...## ##.#.## ####### ###.### ##...##", 'X': "##..## .####. ..##.. ..##.. .####. ##..##",
	'Y': "##..## ##..## .####. ..##.. ..##.. ..##..", 'Z': "##### ...## ..##. .##.. ##... #####",
}

// These suits are pictures because CP437's own are control codes in a bulletin.
const (
	clubPicture  bitmap = "..###.. ..###.. ##.#.## ####### ##.#.## ...#... ..###.."
	heartPicture bitmap = ".##.##. ####### ####### ####### .#####. ..###.. ...#..."
)

func (t Title) flow(s Style, cols int) []row {
	if s.Plain {
		return nil
	}
	return picture(titleRows, func(c *canvas, at Point) {
		word := strings.ToUpper(t.Word)
		centred := func(y int, text string) { c.write(at.X+(cols-width(text))/2, at.Y+y, Strong, text, c.felt) }
		if c.colorless || s.Charset == ansi.ASCII {
			word = strings.Join(strings.Split(word, ""), " ")
			centred(2, word)
			centred(3, strings.Repeat("=", width(word)))
		} else {
			c.lettering(at, cols, word)
		}
		centred(titleRows-1, t.Caption)
		if !c.bulletin {
			for suit, x := range []int{0, 4, cols - cardWidth - 4, cols - cardWidth} {
				c.card(Point{at.X + x, at.Y + suit%2}, engine.NewCard(engine.Ace, engine.Suit(suit)), pose{whole: true})
			}
		}
	})
}

func (c *canvas) lettering(at Point, cols int, word string) {
	pixels := map[Point]ansi.Color{}
	stamp := func(left, top int, b bitmap, colors ...ansi.Color) {
		for y, row := range strings.Fields(string(b)) {
			for x, pixel := range row {
				if pixel == '#' {
					// The colour changes between cells, since each can hold one bright colour.
					pixels[Point{left + x, top + y}] = colors[min(y/2, len(colors)-1)]
				}
			}
		}
	}
	const side = 9
	face := bitmap(strings.Repeat(strings.Repeat("#", side)+" ", side))
	for i, suit := range []bitmap{clubPicture, heartPicture} {
		if !c.bulletin {
			break
		}
		left := 1 + i*(cols-side-3)
		stamp(left+1, 2, face, c.shadow)
		stamp(left, 1, face, c.title[0])
		stamp(left+1, 2, suit, c.suits[2*i])
	}
	x := cols
	for _, r := range word {
		x -= letters[r].width() + 1
	}
	x /= 2
	for _, r := range word {
		stamp(x+1, 3, letters[r], c.shadow)
		stamp(x, 2, letters[r], c.title[:]...)
		x += letters[r].width() + 1
	}
	color := func(x, y int) ansi.Color {
		if color, set := pixels[Point{x, y}]; set {
			return color
		}
		return c.felt
	}
	for y := range titleRows {
		for x := range cols {
			c.halves(at.X+x, at.Y+y, color(x, 2*y), color(x, 2*y+1))
		}
	}
}

// halves colours a cell's upper and lower half. Only a foreground can be bright.
func (c *canvas) halves(x, y int, upper, lower ansi.Color) {
	switch lowerBright := lower&^7 == ansi.Bright; {
	case upper == lower && !lowerBright:
		c.Put(x, y, ' ', ansi.Style{BG: upper})
	case upper == lower:
		c.Put(x, y, '█', ansi.Style{FG: upper, BG: c.felt})
	case lowerBright:
		c.Put(x, y, '▄', ansi.Style{FG: lower, BG: upper})
	default:
		c.Put(x, y, '▀', ansi.Style{FG: upper, BG: lower})
	}
}
