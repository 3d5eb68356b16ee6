package cli

import (
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

// printMergePlan says what the merge will do.
func printMergePlan(w io.Writer, m admin.MergePlan) error {
	var out strings.Builder
	item := func(text string) { out.WriteString("  " + text + "\n") }
	r := m.Record
	fmt.Fprintf(&out, "Merging %v into %v:\n", m.From, m.Into)
	name := account.MergedName(m.From.Profile, m.Into.Profile)
	item("Both ways in will reach one record, under the name " + name + ".")
	item(game.Plural(m.Results, "result", "results") + " will move with the replays, and the boards will be rebuilt.")
	games := game.Plural(r.FreeGames, "free game", "free games")
	hints := game.Plural(r.Hints, "hint", "hints")
	item(fmt.Sprintf("It will have %s, %s and a Daily bar at %d of %d.",
		games, hints, r.Daily.Progress, game.FullProgress))
	item(fmt.Sprintf("Its Vegas balance will be %s at draw 1 and %s at draw 3.",
		game.Dollars(r.Balance1), game.Dollars(r.Balance3)))
	for _, day := range m.RepeatedDays {
		item("Both won the Daily of " + string(day) + ". " +
			"The first win stands, and the second loses its place and prize.")
	}
	if m.OffBoards > 0 {
		item(game.Plural(m.OffBoards, "game", "games") + " beyond a day's share will leave the boards.")
	}
	if len(m.Saved) == 0 {
		item("Neither has a saved game.")
	}
	for _, g := range m.Saved {
		owner, fate := m.Into, "will be ended as it stands"
		if g.Owner == m.From.ID {
			owner = m.From
		}
		if g.GoesOn {
			fate = "will be kept"
		}
		item(fmt.Sprintf("The saved %s game of %s (#%d) %s.", g.Mode.Name, owner.Name, owner.ID, fate))
	}
	if r.Banned {
		item("It will be banned, as one of the two is.")
	}
	_, err := io.WriteString(w, out.String())
	return err
}
