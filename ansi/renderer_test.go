package ansi_test

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"soldoor/ansi"
)

// A sketch is a Canvas and, kept apart from it, what it should look like.
type sketch struct {
	ansi.Canvas
	looks    map[[2]int]look // the cells drawn
	edges    map[int]look    // the rows filled
	backdrop look
}

func (s *sketch) clear(cols, rows int, bg ansi.Color) {
	s.Clear(cols, rows, bg)
	s.looks, s.edges, s.backdrop = map[[2]int]look{}, map[int]look{}, lookOf(' ', ansi.Style{BG: bg})
}

func (s *sketch) want(x, y int) look {
	cols, rows := s.Size()
	if y < 0 || y >= rows {
		return s.backdrop
	}
	if l, drawn := s.looks[[2]int{x, y}]; drawn && x >= 0 && x < cols {
		return l
	}
	if l, filled := s.edges[y]; filled {
		return l
	}
	return s.backdrop
}

func (s *sketch) scribble(rng *rand.Rand) {
	cols, rows := s.Size()
	bg := pick(rng, ansi.Black, ansi.Green, ansi.Green, ansi.White, ansi.Blue+ansi.Bright, 22)
	st := ansi.Style{FG: pick(rng, ansi.Black, ansi.Red, ansi.Red+ansi.Bright, ansi.White, ansi.Bright, 231), BG: bg}
	x, y := pick(rng, rng.IntN(cols+10)-5, 0, cols-3), pick(rng, rng.IntN(rows+2)-1, rng.IntN(rows), rows-1)
	glyphs := []rune("   ab♣─░é")
	switch n := rng.IntN(10); {
	case n < 1:
		s.FillRow(y, bg)
		s.edges[y] = lookOf(' ', st)
		for x := range cols {
			delete(s.looks, [2]int{x, y})
		}
	case n < 4:
		w, h, r := rng.IntN(cols+5)-2, rng.IntN(5)-1, pick(rng, glyphs...)
		s.Fill(x, y, w, h, r, st)
		for i := range max(w, 0) * max(h, 0) {
			s.looks[[2]int{x + i%w, y + i/w}] = lookOf(r, st)
		}
	default:
		text := make([]rune, 1+rng.IntN(12))
		for i := range text {
			text[i] = pick(rng, glyphs...)
			s.looks[[2]int{x + i, y}] = lookOf(text[i], st)
		}
		s.Text(x, y, string(text), st)
	}
}

func TestRandomCanvasesOnAnEmulator(t *testing.T) {
	for seed, size := range [][4]int{ // the canvas, then the window
		{39, 24, 40, 24}, {40, 24, 40, 24}, {53, 20, 53, 20}, {79, 22, 80, 22}, {80, 24, 80, 24}, {79, 24, 100, 31},
		{131, 43, 132, 43}, {159, 50, 160, 50}, {100, 30, 64, 20}, {600, 3, 500, 4}, {10, 300, 12, 200}, {1, 1, 9, 3},
	} {
		rng := rand.New(rand.NewPCG(uint64(seed), 1))
		profile := ansi.Profile{
			Charset:     ansi.Charset(seed % 3),
			Cols:        size[2],
			Rows:        size[3],
			BrightCodes: seed%2 == 0,
			TopDown:     seed%5 == 0,
		}
		term := newTerminal(profile.Charset, profile.Cols, profile.Rows)
		var r ansi.Renderer
		r.Configure(profile)
		var s sketch
		for frame := range 15 {
			if frame%5 == 0 {
				s.clear(max(size[0]-frame/10, 1), size[1], ansi.Green)
			}
			for range pick(rng, 1, 3, 10, 60) {
				s.scribble(rng)
			}
			sent := term.decode(r.Update(nil, &s.Canvas))
			_, _ = term.WriteString(strings.ReplaceAll(sent, "\x1b[2J\x1b[H", "\x1b[H\x1b[J"))
			cols, rows := s.Size()
			left, top := max(profile.Cols-cols, 0)/2, max(profile.Rows-rows, 0)/2
			for i := range profile.Cols * profile.Rows {
				col, row := i%profile.Cols, i/profile.Cols
				x, y := r.Locate(col+1, row+1)
				want := s.want(col-left, row-top)
				if at := s.At(x, y); x >= 0 && x < cols && lookOf(at.Rune, at.Style) != want {
					t.Fatalf("%v: At(%d, %d) is %v, want %v", size, x, y, at, want)
				}
				want.r = []rune(term.decode(profile.Charset.Append(nil, want.r)))[0]
				if i == profile.Cols*profile.Rows-1 && profile.Charset != ansi.UTF8 {
					want.r, want.fg = ' ', 0
				}
				if got := term.lookAt(col, row); got != want {
					t.Fatalf("%v: cell %d,%d is %v, want %v after %q", size, col, row, got, want, sent)
				}
			}
			if again := r.Update(nil, &s.Canvas); len(again) > 0 {
				t.Fatalf("%v: an unchanged canvas sent %q", size, again)
			}
		}
	}
}

// deal draws what cards does.
func deal(c *ansi.Canvas, shift int) *ansi.Canvas {
	c.Clear(ansi.Width, ansi.Height, ansi.Green)
	c.FillRow(0, ansi.Blue)
	c.Text(1, 0, "Score 400", ansi.Style{FG: ansi.White + ansi.Bright, BG: ansi.Blue})
	for column := range 7 {
		for y := 2; y < 8+column+shift; y++ {
			c.Text(24+8*column, y, "┌9♣───┐", ansi.Style{FG: ansi.Color((column + y) % 2), BG: ansi.White})
		}
	}
	return c
}

func TestBrightCodes(t *testing.T) {
	var c ansi.Canvas
	c.Clear(9, 1, ansi.Black)
	c.Put(0, 0, 'a', ansi.Style{FG: ansi.Red + ansi.Bright})
	c.Put(1, 0, 'b', ansi.Style{FG: ansi.Red})
	var r ansi.Renderer
	r.Configure(ansi.Profile{BrightCodes: true})
	if sent := string(r.Update(nil, &c)); !strings.HasSuffix(sent, withEsc("^[91ma^[31mb")) {
		t.Errorf("sent %q", sent)
	}
}

func TestTopDownNeverGoesBackUp(t *testing.T) {
	var r ansi.Renderer
	r.Configure(ansi.Profile{Charset: ansi.UTF8, TopDown: true})
	emulator, lowest := vt.NewEmulator(80, 24), 0
	for _, b := range r.Update(nil, deal(new(ansi.Canvas), 0)) {
		_, _ = emulator.Write([]byte{b})
		y := emulator.CursorPosition().Y
		if y < lowest {
			t.Fatalf("went from row %d to row %d", lowest, y)
		}
		lowest = y
	}
}

func TestZeroCanvas(t *testing.T) {
	var c ansi.Canvas
	c.Fill(0, 0, 9, 9, 'x', ansi.Style{})
	c.FillRow(0, ansi.Red)
	c.ShowCursor(0, 0)
	if next, at := c.Text(0, 0, "é♣", ansi.Style{}), c.At(0, 0); next != 2 || at != (ansi.Cell{Rune: ' '}) {
		t.Errorf("Text returned %d, and At %v", next, at)
	}
	if got, want := string(new(ansi.Renderer).Update(nil, &c)), withEsc("^[?25l^[0;40m^[2J^[H"); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestAppendLines(t *testing.T) {
	var c ansi.Canvas
	c.Clear(6, 4, ansi.Black)
	c.Text(1, 0, "é\x1b", ansi.Style{FG: ansi.White})
	c.Text(0, 1, "a b", ansi.Style{FG: ansi.Red + ansi.Bright})
	c.Text(0, 3, "c  ", ansi.Style{FG: ansi.White, BG: ansi.Blue})
	if got, want := string(c.AppendLines([]byte(">"), ansi.ASCII, false)), "> e?\r\na b\r\n\r\nc\r\n"; got != want {
		t.Errorf("plain is %q, want %q", got, want)
	}
	if got, want := string(
		c.AppendLines(nil, ansi.CP437, true),
	), withEsc(
		"^[0m \x82?\r\n^[1;31ma b^[0m\r\n\r\n^[44mc  ^[0m\r\n",
	); got != want {
		t.Errorf("coloured is %q, want %q", got, want)
	}
	table := deal(&c, 0).AppendLines(nil, ansi.UTF8, true)
	if bytes.Contains(regexp.MustCompile(`\x1b\[[\d;]+m`).ReplaceAll(table, nil), []byte{0x1b}) {
		t.Errorf("more than colours in %q", table)
	}
}

func TestCanvasAndRendererDoNotAllocate(t *testing.T) {
	var c ansi.Canvas
	var r ansi.Renderer
	out, shift := make([]byte, 0, 8<<10), 0
	// The race detector has a pool drop some of what it is given, so the best frame counts.
	allocs := make([]float64, 50)
	for i := range allocs {
		allocs[i] = testing.AllocsPerRun(1, func() {
			shift = 1 - shift
			out = r.Update(out[:0], deal(&c, shift))
		})
	}
	if slices.Min(allocs) > 0 {
		t.Errorf("each frame allocates: %v", allocs)
	}
}

func BenchmarkCanvas(b *testing.B) {
	var c ansi.Canvas
	for b.Loop() {
		deal(&c, 0)
	}
}

func BenchmarkRenderer(b *testing.B) {
	step := deal(new(ansi.Canvas), 0)
	step.Text(24, 8, "▀▀▀▀▀▀▀", ansi.Style{FG: ansi.Yellow + ansi.Bright, BG: ansi.Green})
	for _, c := range []struct {
		name   string
		other  *ansi.Canvas
		redraw bool
	}{{"cursor", step, false}, {"seven cards", deal(new(ansi.Canvas), 1), false}, {"whole", step, true}} {
		b.Run(c.name, func(b *testing.B) {
			var r ansi.Renderer
			r.Configure(ansi.Profile{Charset: ansi.CP437, Cols: 80, Rows: 24})
			this, next := deal(new(ansi.Canvas), 0), c.other
			out := r.Update(nil, this)
			for b.Loop() {
				if c.redraw {
					r.Invalidate()
				}
				out = r.Update(out[:0], next)
				this, next = next, this
			}
		})
	}
}
