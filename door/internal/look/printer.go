package look

import (
	"cmp"
	"hash/fnv"
	"strings"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// A printer remembers what plain mode has printed, so that it prints only from
// the first section that has changed: a screen reader speaks all that arrives.
type printer struct {
	printed []uint64 // a sum of each section
	prompt  string   // what the last line holds

	// The numbers of the last messages that were printed, and the last question.
	said, announced, noticed int
	asked                    *view.Question
}

// forget makes the next view print whole.
func (p *printer) forget() { p.printed = p.printed[:0] }

// changed reports whether a section differs from the last in its place. If so, all
// after it are taken to differ too.
func (p *printer) changed(place int, s section) bool {
	hash := fnv.New64a()
	hash.Write([]byte(cmp.Or(s.state, strings.Join(s.lines, "\n"))))
	if place < len(p.printed) && p.printed[place] == hash.Sum64() {
		return false
	}
	p.printed = append(p.printed[:place], hash.Sum64())
	return true
}

func (s Style) plainWidth() int {
	const narrowest = 20
	return min(ansi.Width, max(narrowest, cmp.Or(s.Cols, ansi.Width+1)-1))
}

func (p *printer) print(dst []byte, lines []string, prompt string, cells int) []byte {
	for _, text := range lines {
		text = strings.TrimRight(withoutInk(text), " ")
		if text == "" {
			continue
		}
		dst = p.endLine(dst)
		for _, row := range wrap(text, cells) {
			dst = append(appendASCII(dst, row), "\r\n"...)
		}
	}
	return p.showPrompt(dst, string(appendASCII(nil, prompt)))
}

// showPrompt sends only the difference, as typing would.
func (p *printer) showPrompt(dst []byte, prompt string) []byte {
	switch {
	case strings.HasPrefix(p.prompt, prompt):
		dst = append(dst, strings.Repeat("\b \b", len(p.prompt)-len(prompt))...)
	case strings.HasPrefix(prompt, p.prompt):
		dst = append(dst, prompt[len(p.prompt):]...)
	default:
		dst = append(p.endLine(dst), prompt...)
	}
	p.prompt = prompt
	return dst
}

func (p *printer) endLine(dst []byte) []byte {
	if p.prompt == "" {
		return dst
	}
	p.prompt = ""
	return append(dst, "\r\n"...)
}

func appendASCII(dst []byte, text string) []byte {
	for _, r := range text {
		dst = ansi.ASCII.Append(dst, r)
	}
	return dst
}
