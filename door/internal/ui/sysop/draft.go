package sysop

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// A draft is a tournament that the sysop is setting out.
type draft struct {
	desk
	sheet
	name        string
	board       game.Board
	deals       int
	first, last game.Day
}

func (d desk) newDraft() screen.Step {
	today := d.visit.Today()
	t := &draft{desk: d, board: tournamentBoards()[0], deals: event.UsualDeals}
	t.first, t.last = today, today.Plus(event.UsualDays-1)
	t.sheet = sheet{title: "Create a tournament", back: d.openTournaments}
	return t.askName()
}

func tournamentBoards() []game.Board {
	isRace := func(m *game.Mode) bool { return m == game.Race }
	return game.Boards(slices.DeleteFunc(slices.Clone(game.EventModes), isRace))
}

// open keeps the selection where it was.
func (t *draft) open() screen.Step {
	if t.name == "" {
		return t.openTournaments()
	}
	t.choices = nil
	t.offer('N', "Name", "", t.askName).State = view.Plain(t.name)
	t.offer('G', "Game", "Choose again for the next.", t.nextBoard).
		State = view.Plain(fmt.Sprintf("%s, draw %d", t.board.Mode.Base.Name, t.board.Draw))
	t.offer('D', "Deals", "Each player has one attempt at each.", t.askDeals).State = view.Plain(strconv.Itoa(t.deals))
	t.offer('F', "First day", "", func() screen.Step { return t.askDay("First day", &t.first) }).
		State = view.Plain(string(t.first))
	t.offer('L', "Last day", "", func() screen.Step { return t.askDay("Last day", &t.last) }).
		State = view.Plain(string(t.last))
	t.offer('C', "Create it", "Deal it, and tell everyone in the news.", t.create).StartsGroup = true
	return screen.Go(&t.sheet)
}

// askFor takes a line for as long as set refuses it, with a reason.
func (t *draft) askFor(label, advice string, limit int, set func(string) (refusal string)) screen.Step {
	f := form(t.title, label, limit, t.open, func(text string) screen.Step {
		if refusal := set(strings.TrimSpace(text)); refusal != "" {
			return screen.Say(refusal)
		}
		return t.open()
	})
	f.Intro = view.Lines{view.Plain(advice)}
	return screen.Go(f)
}

func (t *draft) askName() screen.Step {
	return t.askFor("Name", "The name that players will see.", longestName, func(name string) string {
		t.name = name
		return ""
	})
}

func (t *draft) nextBoard() screen.Step {
	boards := tournamentBoards()
	t.board = boards[screen.Around(slices.Index(boards, t.board)+1, len(boards))]
	return t.open()
}

func (t *draft) askDeals() screen.Step {
	advice := fmt.Sprintf("A number from 1 to %d.", event.MostDeals)
	return t.askFor("Deals", advice, longestCount, func(text string) string {
		deals, _ := strconv.Atoi(text)
		if deals < 1 || deals > event.MostDeals {
			return "That is not " + strings.ToLower(advice)
		}
		t.deals = deals
		return ""
	})
}

func (t *draft) askDay(label string, day *game.Day) screen.Step {
	return t.askFor(label, "A day, written like "+string(*day)+".", len(*day), func(text string) string {
		if !game.Day(text).Valid() {
			return "That is not a day, written like " + string(*day) + "."
		}
		*day = game.Day(text)
		return ""
	})
}

func (t *draft) create() screen.Step {
	if t.last < max(t.first, t.visit.Today()) {
		return screen.Say("It would end before it could be played. Choose a later last day.")
	}
	plan := admin.TournamentPlan{
		Name:  t.name,
		From:  string(t.first),
		To:    string(t.last),
		Game:  t.board.Mode.Base.ID,
		Draw:  t.board.Draw,
		Deals: t.deals,
	}
	return t.slowly("Dealing...", func(ctx context.Context, a *admin.Admin) (screen.Step, error) {
		created, err := a.CreateTournament(ctx, plan)
		if err != nil {
			return screen.Step{}, err
		}
		return t.listTournaments("Created " + created.Name + ".").DroppingKeys(), nil
	})
}
