package screen

import (
	"fmt"

	"soldoor/door/internal/view"
)

// The names of the commands that turn pages.
const (
	PreviousPage = "previous-page"
	NextPage     = "next-page"
)

// A Pager is which of a screen's pages shows.
type Pager struct {
	Page  int // from 0
	Pages int // as far as they are known
	// Stops keeps it from going round from one end to the other.
	Stops bool
}

// Turners returns the commands that turn the pages, which are listed where there is a
// page to turn to. Each takes its keys and its label from what is given.
func (p Pager) Turners(previous, next view.Command) []view.Command {
	previous.Name, next.Name = PreviousPage, NextPage
	return []view.Command{previous.ListedIf(p.turned(-1) != p.Page), next.ListedIf(p.turned(+1) != p.Page)}
}

// ReadersTurners is Turners for a screen on which the keypad has no other use.
func (p Pager) ReadersTurners() []view.Command {
	return p.Turners(
		view.Command{Keys: "489", Label: "previous"},
		view.Command{Keys: "6253" + view.Enter, Label: "next"},
	)
}

// Turn carries out a command if it is one that turns the pages, and reports whether it is.
func (p *Pager) Turn(in view.Input) bool {
	switch in.Command {
	case PreviousPage:
		p.Page = p.turned(-1)
	case NextPage:
		p.Page = p.turned(+1)
	default:
		return false
	}
	return true
}

func (p Pager) turned(by int) int {
	if p.Stops {
		return max(0, min(p.Page+by, p.Pages-1))
	}
	return Around(p.Page+by, p.Pages)
}

// Figures says which page shows, if there are several.
func (p Pager) Figures() []view.Figure {
	if p.Pages < 2 {
		return nil
	}
	return []view.Figure{view.NewFigure("Page", fmt.Sprintf("%d/%d", p.Page+1, p.Pages))}
}
