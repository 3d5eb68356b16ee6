package ansi_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"soldoor/ansi"
)

func pick[T any](rng *rand.Rand, from ...T) T { return from[rng.IntN(len(from))] }

// scribble makes one random change. Few colours and many spaces bring out the
// short cuts: bridged gaps, erased tails and shared pens.
func scribble(rng *rand.Rand, p *picture) *picture {
	bg := pick(rng, ansi.Black, ansi.Green, ansi.Green, ansi.White, ansi.Blue+ansi.Bright, 22)
	st := ansi.Style{FG: pick(rng, ansi.Black, ansi.Red, ansi.Red+ansi.Bright, ansi.White, ansi.Bright, 231), BG: bg}
	x, y := pick(rng, rng.IntN(90)-5, rng.IntN(4), 70), rng.IntN(27)-1
	switch n := rng.IntN(100); {
	case n < 1:
		return newPicture(pick(rng, 23, 24), bg)
	case n < 8:
		p.fill(y, bg)
	case n < 20:
		p.text(x, y, strings.Repeat(" ", rng.IntN(90)), st)
	case n < 23 && y >= 0 && y < 20:
		p.cursor = &[2]int{rng.IntN(ansi.Width), y}
		p.ShowCursor(p.cursor[0], y)
	case n < 26:
		p.cursor = nil
		p.ShowCursor(-1, y)
	default:
		for row := range 1 + rng.IntN(4) {
			text := make([]rune, 1+rng.IntN(pick(rng, 2, 8, 40)))
			for i := range text {
				text[i] = pick(rng, []rune("   ab♣♥─░é")...)
			}
			p.text(x, y+row, string(text), st)
		}
	}
	return p
}

func TestRandomFramesOnAnEmulator(t *testing.T) {
	sizes := [][2]int{{80, 24}, {80, 25}, {81, 26}, {100, 31}, {79, 24}, {80, 23}, {40, 21}}
	for seed := range 21 {
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		size := sizes[seed%len(sizes)]
		term := newTerminal(ansi.Charset(seed%3), size[0], size[1])
		p := newPicture(24, ansi.Green)
		for range 40 {
			if rng.IntN(10) == 0 {
				p = newPicture(p.rows, ansi.Color(p.backdrop.bg))
			}
			for range pick(rng, 1, 1, 3, 10, 60) {
				p = scribble(rng, p)
			}
			if p.cursor != nil && p.cursor[0] >= size[0] {
				p.cursor = nil
				p.ShowCursor(-1, -1)
			}
			if rng.IntN(20) == 0 {
				_, _ = term.WriteString("\x1b[0;1;35mline noise\x1b[?25h")
				term.Invalidate()
			}
			term.show(t, p)
			if again := term.Update(nil, &p.Canvas); len(again) > 0 {
				t.Fatalf("seed %d: an unchanged screen sent %q", seed, again)
			}
		}
	}
}

// The emulator defers its wrap, so it would forgive what scrolls a BBS terminal.
func TestColumn80IsNeverWritten(t *testing.T) {
	p := newPicture(24, ansi.Black)
	for y := range ansi.Height {
		p.text(0, y, strings.Repeat("x", 100), ansi.Style{FG: ansi.White})
	}
	sent := newTerminal(ansi.ASCII, 80, 24).show(t, p)
	want := "\x1b[37m" + strings.Repeat(strings.Repeat("x", 79)+"\r\n", 23) + strings.Repeat("x", 79)
	if !bytes.HasSuffix(sent, []byte(want)) {
		t.Errorf("sent %q", sent)
	}
}

func TestShortCuts(t *testing.T) {
	grey, red := ansi.Style{FG: ansi.White}, ansi.Style{FG: ansi.Red}
	for name, c := range map[string]struct {
		change func(p *picture)
		want   string
	}{
		"typing":       {func(p *picture) { p.text(16, 2, "!", grey) }, "!"},
		"short gap":    {func(p *picture) { p.text(18, 2, "!", grey) }, "  !"},
		"long gap":     {func(p *picture) { p.text(30, 2, "!", grey) }, "^[14C!"},
		"next row":     {func(p *picture) { p.text(1, 3, "!", grey) }, "\r\n !"},
		"first column": {func(p *picture) { p.text(0, 9, "!", grey) }, "^[10H!"},
		"erased tail":  {func(p *picture) { p.text(3, 2, strings.Repeat(" ", 13), red) }, "^[3;4H^[K"},
		"space in red": {func(p *picture) { p.text(3, 2, " ", red) }, ""},
		"bold alone":   {func(p *picture) { p.text(16, 2, "!", ansi.Style{FG: ansi.White + ansi.Bright}) }, "^[1m!"},
		"bar":          {func(p *picture) { p.fill(3, ansi.Blue) }, "\r\n^[44m^[K"},
		"space then text": {func(p *picture) { p.text(16, 2, " !", ansi.Style{FG: ansi.Red, BG: ansi.White}) },
			"^[31;47m !"},
	} {
		t.Run(name, func(t *testing.T) {
			term, p := newTerminal(ansi.CP437, 80, 24), newPicture(24, ansi.Black)
			p.text(0, 2, "the first screen", grey)
			term.show(t, p)
			c.change(p)
			if got := string(term.show(t, p)); got != withEsc(c.want) {
				t.Errorf("sent %q, want %q", got, withEsc(c.want))
			}
		})
	}
}

// cards draws seven columns of cards in alternating colours.
func cards() *picture {
	p := newPicture(24, ansi.Green)
	p.fill(0, ansi.Blue)
	p.text(1, 0, "Score 400", ansi.Style{FG: ansi.White + ansi.Bright, BG: ansi.Blue})
	for column := range 7 {
		for y := 2; y < 8+column; y++ {
			st := ansi.Style{FG: ansi.Color((column + y) % 2), BG: ansi.White}
			p.text(24+8*column, y, "┌9♣───┐", st)
		}
	}
	return p
}

func TestLeavingAFullScreenClearsIt(t *testing.T) {
	term := newTerminal(ansi.CP437, 80, 24)
	term.show(t, cards())
	if got, want := string(term.show(t, newPicture(24, ansi.Green))), withEsc("^[42m^[2J^[H"); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestEachColourIsSetOnceWhenThatIsShorter(t *testing.T) {
	sent := newTerminal(ansi.CP437, 80, 24).show(t, cards())
	if changes := bytes.Count(sent, []byte("m")); changes != 4 {
		t.Errorf("%d colour changes, want one each for felt, bar, red and black: %q", changes, sent)
	}
}

func TestConfigureRedrawsOnlyOnAChange(t *testing.T) {
	term, p := newTerminal(ansi.UTF8, 80, 24), cards()
	term.show(t, p)
	term.Configure(ansi.Profile{Charset: ansi.UTF8, Cols: 80, Rows: 24})
	if sent := term.show(t, p); len(sent) > 0 {
		t.Errorf("the same configuration sent %q", sent)
	}
	term.Resize(120, 40)
	term.Configure(ansi.Profile{Charset: ansi.UTF8, Cols: 120, Rows: 40})
	term.show(t, p)
	if x, y := term.Locate(21, 9); x != 0 || y != 0 {
		t.Errorf("the picture's corner is at %d,%d", x, y)
	}
	term.charset = ansi.ASCII
	term.Configure(ansi.Profile{Charset: ansi.ASCII, Cols: 120, Rows: 40})
	term.show(t, p)
}

func TestMouseAndClose(t *testing.T) {
	term, p := newTerminal(ansi.UTF8, 80, 24), cards()
	d := &term.Renderer
	expect := func(got []byte, want string) {
		t.Helper()
		if string(got) != withEsc(want) {
			t.Errorf("sent %q, want %q", got, withEsc(want))
		}
	}
	expect(d.Close(nil), "")
	for range 2 {
		expect(d.SetMouse(nil, false), "")
		expect(d.SetMouse(nil, true), "^[?1000h^[?1002h^[?1006h")
		expect(d.SetMouse(nil, true), "")
		term.show(t, p)
		d.Invalidate()
		expect(d.Close(nil), "^[?1006l^[?1002l^[?1000l^[0m^[2J^[H^[?25h")
		expect(d.Close(nil), "")
	}
}

func TestClipboardCarriesNoControlCode(t *testing.T) {
	if got, want := string(ansi.Clipboard(nil, "♣\a")), "\x1b]52;c;4pmjBw==\a"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
