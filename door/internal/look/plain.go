package look

import (
	"cmp"
	"hash/fnv"
	"strconv"
	"strings"

	"soldoor/ansi"
)

// A section is a block of a screen in plain mode.
type section struct {
	lines []string
	// state, if set, decides in place of lines whether the section has changed.
	state string
}

// A Printer remembers what plain mode has printed, so that it prints only from
// the first section that has changed: a screen reader speaks all that arrives.
type Printer struct {
	printed []uint64
	prompt  string // what the last line holds
}

// Forget makes the next frame print whole.
func (p *Printer) Forget() { p.printed = p.printed[:0] }

func (s section) sum() uint64 {
	h := fnv.New64a()
	if s.state == "" {
		s.state = strings.Join(s.lines, "\n")
	}
	h.Write([]byte(s.state))
	return h.Sum64()
}

func (p Page) sections(s Style, f *Frame) []section {
	heading := strings.TrimSuffix(strings.ToUpper(f.Title)+", "+readingsInWords(f.Readings), ", ")
	all := []section{{lines: []string{"", heading, readingsInWords(f.timeLeft())}, state: heading}}
	return append(append(all, blockSections(s, p.Banner, p.Blocks)...), section{lines: []string{legendsInWords(f.Keys)}})
}

func blockSections(s Style, blocks ...Block) (all []section) {
	for _, block := range blocks {
		switch b := block.(type) {
		case nil:
		case Stack:
			all = append(all, blockSections(s, b...)...)
		case Abreast:
			all = append(all, blockSections(s, b...)...)
		default:
			var next section
			for _, r := range b.flow(s, s.plainWidth()) {
				for _, sp := range r {
					next.lines = append(next.lines, sp.text)
				}
			}
			if menu, ok := b.(Menu); ok && menu.Announced {
				next.state = strconv.Itoa(len(menu.Items))
			}
			all = append(all, next)
		}
	}
	return all
}

func readingsInWords(readings []Reading) string {
	words := make([]string, len(readings))
	for i, r := range readings {
		words[i] = r.Name + " " + r.Value
	}
	return strings.Join(words, ", ")
}

func legendsInWords(legends []Legend) string {
	var words []string
	for _, l := range legends {
		if !l.Off {
			words = append(words, l.Cap+" "+l.Does)
		}
	}
	return "Keys: " + strings.Join(words, ", ")
}

// Print appends what is new in a frame as short lines of ASCII. Its Message and
// Notice are always taken to be new.
func (p *Printer) Print(dst []byte, s Style, f *Frame) []byte {
	var lines []string
	changed := func(i int, sec section) bool {
		if i < len(p.printed) && p.printed[i] == sec.sum() {
			return false
		}
		p.printed = append(p.printed[:i], sec.sum())
		return true
	}
	sections := f.Body.sections(s, f)
	for i, sec := range sections {
		if changed(i, sec) {
			lines = append(lines, sec.lines...)
		}
	}
	// A question must be the last thing read.
	lines = append(lines, f.Notice, f.Message)
	if changed(len(sections), section{state: f.Standing}) && !f.Question {
		lines = append(lines, f.Standing)
	}
	return p.print(dst, lines, cmp.Or(f.Prompt, "> "), s.plainWidth())
}

func (s Style) plainWidth() int {
	const narrowest = 20
	return min(ansi.Width, max(narrowest, cmp.Or(s.Cols, ansi.Width+1)-1))
}

func (p *Printer) print(dst []byte, lines []string, prompt string, cells int) []byte {
	for i, text := range lines {
		// Only the first line may be blank: it sets a new screen off from the last.
		if text = strings.TrimRight(withoutInk(text), " "); text == "" && (i > 0 || len(lines) <= 3) {
			continue
		}
		dst = p.endLine(dst)
		for _, row := range wrap(text, cells) {
			dst = append(appendASCII(dst, row), "\r\n"...)
		}
	}
	prompt = string(appendASCII(nil, prompt))
	if strings.HasPrefix(p.prompt, prompt) {
		dst = append(dst, strings.Repeat("\b \b", len(p.prompt)-len(prompt))...)
	} else {
		if !strings.HasPrefix(prompt, p.prompt) {
			dst = p.endLine(dst)
		}
		dst = append(dst, prompt[len(p.prompt):]...)
	}
	p.prompt = prompt
	return dst
}

func (p *Printer) endLine(dst []byte) []byte {
	if p.prompt == "" {
		return dst
	}
	p.prompt = ""
	return append(dst, "\r\n"...)
}

// PrintLast appends a call's last words, in either mode, on lines of their own.
func (p *Printer) PrintLast(dst []byte, s Style, words string) []byte {
	return p.print(dst, []string{words}, "", s.plainWidth())
}

func appendASCII(dst []byte, text string) []byte {
	for _, r := range text {
		dst = ansi.ASCII.Append(dst, r)
	}
	return dst
}
