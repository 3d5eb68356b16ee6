package ui

import (
	"hash/fnv"
	"strings"

	"soldoor/ansi"
)

// A section is a block of a screen in plain mode.
type section struct {
	lines []string
	// state, if set, decides in place of lines whether the section has changed.
	state string
	// heading marks a page's first section, which the time left follows.
	heading bool
	// standing marks the message for when there is no news. It comes last.
	standing bool
}

// A printer remembers what plain mode has printed, so that it prints only from
// the first section that has changed: a screen reader speaks all that arrives.
type printer struct {
	printed  []uint64
	messages int
	prompt   string // what the last line holds
}

func (p *printer) forget() { p.printed = p.printed[:0] }

func (s section) sum() uint64 {
	h := fnv.New64a()
	if s.state == "" {
		s.state = strings.Join(s.lines, "\n")
	}
	h.Write([]byte(s.state))
	return h.Sum64()
}

// announce tells a caller in plain mode what ANSI shows with a highlight.
func (u *UI) announce(text string) {
	if u.Look().Plain {
		u.Say(text)
	}
}

// Print appends what is new on the current screen as short lines of ASCII.
func (u *UI) Print(dst []byte) []byte {
	p := &u.printer
	var lines []string
	news := ""
	if u.messages != p.messages {
		news, p.messages = u.messageOr(""), u.messages
	}
	for i, s := range u.screen.view().sections() {
		if i < len(p.printed) && p.printed[i] == s.sum() {
			continue
		}
		p.printed = append(p.printed[:i], s.sum())
		if s.standing && news != "" {
			// News comes first, but a question must be the last thing read.
			if u.question == nil {
				lines, news = append(lines, news), ""
			} else {
				continue
			}
		}
		lines = append(lines, s.lines...)
		if s.heading && u.minutesLeft > 0 {
			lines = append(lines, u.withTimeLeft(nil)[0].String())
		}
	}
	lines = append(lines, news)

	prompt := "> "
	if f, ok := u.screen.(*form); ok && u.question == nil {
		if prompt = f.label + ": "; !u.terminal.EchoesKeys {
			prompt += f.shown()
		}
	}
	return p.print(dst, lines, prompt, u.plainWidth())
}

func (u *UI) plainWidth() int {
	const narrowest = 20
	if u.terminal.Cols == 0 {
		return ansi.Width
	}
	return min(ansi.Width, max(narrowest, u.terminal.Cols-1))
}

func (p *printer) print(dst []byte, lines []string, prompt string, cells int) []byte {
	for i, text := range lines {
		// Only the first line may be blank: it sets a new screen off from the last.
		if text = strings.TrimRight(withoutInk(text), " "); text == "" && (i > 0 || len(lines) <= 2) {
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

func (p *printer) endLine(dst []byte) []byte {
	if p.prompt == "" {
		return dst
	}
	p.prompt = ""
	return append(dst, "\r\n"...)
}

// PrintLast appends a call's last words, in either mode, on lines of their own.
func (u *UI) PrintLast(dst []byte, words string) []byte {
	return u.printer.print(dst, []string{words}, "", u.plainWidth())
}

func appendASCII(dst []byte, text string) []byte {
	for _, r := range text {
		dst = ansi.ASCII.Append(dst, r)
	}
	return dst
}
