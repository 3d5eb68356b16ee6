package ui

import (
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// practice asks under which rules to play a chosen deal.
type practice struct {
	*UI
	number   uint64
	selected int
}

func (u *UI) practiceKinds() []store.Kind {
	return slices.DeleteFunc(u.Games.Kinds(), func(kind store.Kind) bool { return kind == store.Challenge })
}

func (u *UI) toPractice() {
	const longestNumber = len("18,446,744,073,709,551,615")
	u.show(&form{
		ui: u, label: "Deal number", limit: longestNumber, cancel: u.toMenu,
		intro: []string{strong.on("Practice") + " costs no game and counts for nothing.", "A deal's number is on its result screen, or pick any."},
		done: func(text string) {
			digits := strings.NewReplacer(",", "", " ", "", "#", "").Replace(text)
			switch number, err := strconv.ParseUint(digits, 10, 64); {
			case digits == "":
				u.toMenu()
			case err != nil:
				u.Say("A deal number is digits only, from 0 to 18446744073709551615.")
			default:
				u.show(&practice{UI: u, number: number})
			}
		},
	})
}

func (p *practice) key(k key) {
	kinds := p.practiceKinds()
	switch k {
	case 'Q', escape:
		p.toMenu()
	case enter, '5':
		k = kindKey(kinds[p.selected])
	case '2', '8':
		p.selected = step(p.selected, len(kinds), k, '8', '2')
		p.announce(play.KindName(kinds[p.selected]))
	}
	for _, kind := range kinds {
		if kindKey(kind) != k {
			continue
		}
		if t, err := p.player.Practice(kind, p.number); p.ok(err) {
			p.toTable(t)
		}
	}
}

func (p *practice) view() view {
	kinds := p.practiceKinds()
	list := panel{point: point{12, titleRows + 5}, selected: kindKey(kinds[p.selected])}
	for _, kind := range kinds {
		list.add(kindKey(kind), strong.on(play.BoardName(kind.Board(p.options().Draw()))))
	}
	return page{
		title: "Practice", titleArt: true,
		panels:  []panel{textAt(12, titleRows+3, "Play deal "+strong.on(strconv.FormatUint(p.number, 10))+" by which rules?"), list},
		legends: []legend{{cap: "8 2", does: "move"}, {cap: "Enter", does: "choose", key: enter}, letter('Q', "menu")},
	}
}
