package ui

import (
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

// A practiceScreen asks under which rules to play a chosen deal.
type practiceScreen struct {
	chooser
	visit  *visit
	number uint64
	modes  []*game.Mode // as they were, since the sysop may switch them off meanwhile
}

func canPractise(m *game.Mode) bool { return !m.Daily }

func toPractice(v *visit) step {
	modes := v.modes(canPractise)
	const longestNumber = len("18,446,744,073,709,551,615")
	return step{to: &form{
		visit: v, label: "Deal number", limit: longestNumber, cancel: func() step { return toMenu(v) },
		intro: look.Text{look.Strong.On("Practice") + " costs no game and counts for nothing.", "A deal's number is on its result screen, or pick any."},
		done: func(text string) step {
			digits := strings.NewReplacer(",", "", " ", "", "#", "").Replace(text)
			switch number, err := strconv.ParseUint(digits, 10, 64); {
			case digits == "":
				return toMenu(v)
			case err != nil:
				return say("A deal number is digits only, from 0 to 18446744073709551615.")
			default:
				return step{to: &practiceScreen{visit: v, number: number, modes: modes}}
			}
		},
	}}
}

func (p *practiceScreen) choices() (choices []choice) {
	v := p.visit
	for _, mode := range p.modes {
		name := mode.Board(v.options().DrawThree).Name()
		choices = append(choices, choice{look.Item{Key: mode.Key, Name: look.Strong.On(name)}, mode.About, func() step {
			t, err := v.player.Practice(mode, p.number)
			if err != nil {
				return step{err: err}
			}
			return toTable(v, t)
		}})
	}
	return choices
}

func (p *practiceScreen) key(key rune) step {
	if key == 'Q' || key == escape {
		return toMenu(p.visit)
	}
	return p.chooser.key(p.choices(), key)
}

func (p *practiceScreen) frame() *look.Frame {
	menu, about := p.menu(p.choices())
	question := look.Text{"Play deal " + look.Strong.On(strconv.FormatUint(p.number, 10)) + " by which rules?"}
	return &look.Frame{
		Title: "Practice", Body: look.Page{Banner: p.visit.title(), Blocks: look.Stack{question, menu, about}},
		Keys: menuKeys("choose", look.Letter('Q', "menu")),
	}
}
