package ui

import (
	"fmt"

	"soldoor/door/internal/look"
)

type helpScreen struct {
	visit *visit
	back  func() step
	shown int
}

func toHelp(v *visit, back func() step) step { return step{to: &helpScreen{visit: v, back: back}} }

func (h *helpScreen) key(key rune) step {
	switch key {
	case '4', '8', '6', '2', '5', enter:
		h.shown = stepped(h.shown, len(helpPages(h.visit)), key)
	case '9':
		return h.key('4')
	case '3':
		return h.key('6')
	case '*':
		return h.visit.switchSuits()
	case 'Q', '?', escape:
		return h.back()
	}
	return step{}
}

func (h *helpScreen) frame() *look.Frame {
	pages := helpPages(h.visit)
	shown := min(h.shown, len(pages)-1)
	return &look.Frame{
		Title: "Help: " + pages[shown].title, Body: look.Page{Blocks: pages[shown].blocks},
		Readings: []look.Reading{{Name: "Page", Value: fmt.Sprintf("%d/%d", shown+1, len(pages))}},
		Keys:     []look.Legend{look.Letter('4', "previous"), look.Letter('6', "next"), look.Letter('*', "suit symbols or letters"), look.Letter('Q', "back")},
	}
}
