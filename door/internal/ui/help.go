package ui

import "fmt"

const sampleTop = 12

type help struct {
	*UI
	back  func()
	shown int
}

func (u *UI) toHelp(back func()) { u.show(&help{UI: u, back: back}) }

func (h *help) key(k key) {
	switch k {
	case '4', '8', '9':
		h.shown = step(h.shown, len(h.helpPages()), '4', '4', '6')
	case '6', '2', '3', '5', enter:
		h.shown = step(h.shown, len(h.helpPages()), '6', '4', '6')
	case '*':
		h.switchSuits()
	case 'Q', '?', escape:
		h.back()
	}
}

func (h *help) view() view {
	pages := h.helpPages()
	shown := pages[h.shown]
	p := page{
		title:    "Help: " + shown.title,
		readings: []reading{{"Page", fmt.Sprintf("%d/%d", h.shown+1, len(pages))}},
		panels:   []panel{textAt(leftPanel, 2, shown.lines...)},
		legends:  []legend{letter('4', "previous"), letter('6', "next"), letter('*', "suit symbols or letters"), letter('Q', "back")},
	}
	if shown.sample {
		p.picture = func(c *canvas) { c.sample(point{leftPanel, sampleTop}) }
	}
	return p
}
