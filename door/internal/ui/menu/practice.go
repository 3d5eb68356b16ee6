package menu

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine/solver"
)

func canPractise(m *game.Mode) bool { return !m.Daily }

func askDealNumber(v *screen.Visit) screen.Step {
	const longestNumber = len("18,446,744,073,709,551,615")
	// The sysop may switch games off meanwhile, and leave none to choose from.
	modes := v.ModesThat(canPractise)
	form := v.NewForm("Deal number", longestNumber,
		view.Strong("Practice").Plain(" costs no game and counts for nothing."),
		view.Plain("A deal's number is on its result screen, or pick any."),
	)
	graded := slices.IndexFunc(modes, func(m *game.Mode) bool { return m.OffersWinnable })
	if graded >= 0 {
		form.Intro = append(form.Intro, view.Plain("Or type ").Strong("easy").Plain(", ").Strong("medium").
			Plain(" or ").Strong("hard").Plain(", for such a deal of "+modes[graded].Name+"."))
	}
	form.Cancel = v.ToMenu
	form.Done = func(text string) screen.Step {
		digits := strings.NewReplacer(",", "", " ", "", "#", "").Replace(text)
		if digits == "" {
			return v.ToMenu()
		}
		if grade := gradeNamed(digits); grade != solver.NoGrade && graded >= 0 {
			return table.Deal(v, func(ctx context.Context) (*play.Table, error) {
				return v.Player.PracticeOfGrade(ctx, modes[graded], grade)
			})
		}
		number, err := strconv.ParseUint(digits, 10, 64)
		switch {
		case err != nil && graded >= 0 && !errors.Is(err, strconv.ErrRange):
			return screen.Say("Type a deal's number in digits, or easy, medium or hard.")
		case err != nil:
			return screen.Say("A deal number is digits only, from 0 to 18446744073709551615.")
		}
		return screen.Go(&practiceScreen{visit: v, number: number, modes: modes})
	}
	return screen.Go(form)
}

// gradeNamed takes the start of a grade's name for the whole.
func gradeNamed(word string) solver.Grade {
	for grade := solver.EasyDeal; grade <= solver.HardDeal; grade++ {
		if strings.HasPrefix(grade.String(), strings.ToLower(word)) {
			return grade
		}
	}
	return solver.NoGrade
}

// Practise goes to a deal that a link has named, under Standard's rules if that game is on.
func Practise(v *screen.Visit, number uint64) screen.Step {
	p := &practiceScreen{visit: v, number: number, modes: v.ModesThat(canPractise)}
	switch {
	case slices.Contains(p.modes, game.Standard):
		return p.practise(game.Standard)
	case len(p.modes) == 0:
		return screen.Say("The sysop has switched practice off.")
	}
	return screen.Go(p)
}

// A practiceScreen asks under which rules to play a chosen deal.
type practiceScreen struct {
	visit     *screen.Visit
	number    uint64
	modes     []*game.Mode
	selection screen.Selection
}

func (p *practiceScreen) choices() (choices []screen.Choice) {
	for _, mode := range p.modes {
		name := mode.Board(p.visit.Options().DrawThree).Name()
		practise := func() screen.Step { return p.practise(mode) }
		choices = append(choices, screen.NewChoice(mode.Key, view.Strong(name), mode.About, practise))
	}
	return choices
}

func (p *practiceScreen) practise(mode *game.Mode) screen.Step {
	dealt, err := p.visit.Player.Practice(mode, p.number)
	if err != nil {
		return screen.Fail(err)
	}
	return table.Show(p.visit, dealt)
}

func (p *practiceScreen) Commands() []view.Command {
	return screen.MenuCommands(p.choices(), screen.ChooseSelected, screen.BackCommand("menu", ""))
}

func (p *practiceScreen) Do(in view.Input) screen.Step {
	if in.Command == view.Back {
		return p.visit.ToMenu()
	}
	return p.selection.Do(p.choices(), in)
}

func (p *practiceScreen) View() view.View {
	question := view.Plain("Play deal ").Strong(strconv.FormatUint(p.number, 10)).Plain(" by which rules?")
	return view.View{
		Title: view.Plain("Practice"),
		Body:  &view.Page{Banner: screen.Masthead, Blocks: view.Stack{question, p.selection.Menu(p.choices())}},
	}
}
