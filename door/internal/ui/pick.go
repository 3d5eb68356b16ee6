package ui

import "soldoor/door/internal/look"

// pickKeys choose lines. Digits would not do, since they are the keypad.
const pickKeys = "ABCDEFGHIJKLMNOPRSTUVWXYZ"

// A pickScreen offers games to watch, or the deals that they were played on.
type pickScreen struct {
	chooser
	title   string
	choices []choice
	back    screen
}

// add leaves out what there is no key for.
func (p *pickScreen) add(name, state, about string, choose func() step) {
	if n := len(p.choices); n < len(pickKeys) {
		p.choices = append(p.choices, choice{look.Item{Key: rune(pickKeys[n]), Name: name, State: state}, about, choose})
	}
}

func (p *pickScreen) open() step {
	if len(p.choices) == 0 {
		return say("There is no game to watch there yet.")
	}
	return step{to: p}
}

func (p *pickScreen) key(key rune) step {
	if key == 'Q' || key == escape {
		return step{to: p.back}
	}
	return p.chooser.key(p.choices, key)
}

func (p *pickScreen) frame() *look.Frame {
	menu, about := p.menu(p.choices)
	return &look.Frame{Title: p.title, Body: look.Page{Blocks: look.Stack{menu, about}}, Keys: menuKeys("choose", look.Letter('Q', "back"))}
}
