package profile

import (
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

var choose = view.Command{Name: "profile", Keys: "I", Label: "profile", Button: "a player's profile"}

// rowCommand is followed by which of a page's rankings the row is in.
const rowCommand = "profile-row-"

// eachRanking lets visit change, in turn, each ranking among some blocks that has a player of this BBS.
func eachRanking(blocks []view.Block, visit func(*view.Ranking)) {
	for i, block := range blocks {
		switch b := block.(type) {
		case view.Stack:
			eachRanking(b, visit)
		case view.Lines:
			eachRanking(b, visit)
		case view.Beside:
			eachRanking(b, visit)
		case view.Sidebar:
			both := []view.Block{b.Main, b.Side}
			eachRanking(both, visit)
			blocks[i] = view.Sidebar{Main: both[0], Side: both[1]}
		case view.Lobby:
			leaders := []view.Block{b.Leaders}
			eachRanking(leaders, visit)
			b.Leaders = leaders[0]
			blocks[i] = b
		case view.Ranking:
			if slices.ContainsFunc(b.Rows, func(row game.Row) bool { return row.Player != 0 }) {
				visit(&b)
				blocks[i] = b
			}
		}
	}
}

// Offer adds to any view with a ranking the commands that lead from its rows to profiles.
// A row that the screen has its own use for keeps that.
func Offer(v *view.View) {
	page, isPage := v.Body.(*view.Page)
	if !isPage {
		return
	}
	var byRow []view.Command
	rankings := 0
	eachRanking(page.Blocks, func(r *view.Ranking) {
		if r.RowCommand == "" {
			r.RowCommand = rowCommand + strconv.Itoa(rankings)
			byRow = append(byRow, view.Command{Name: r.RowCommand, Label: choose.Label, Unlisted: true})
		}
		rankings++
	})
	if rankings == 0 {
		return
	}
	// The way back stays the last, and the menu's keys stay few.
	at := slices.IndexFunc(v.Commands, func(c view.Command) bool { return c.Name == view.Back })
	if at < 0 {
		at = len(v.Commands)
	}
	offered := choose.ListedIf(!v.First)
	offered.Cursor = len(byRow) == rankings // a finger can reach every row without it
	v.Commands = slices.Concat(v.Commands[:at], []view.Command{offered}, v.Commands[at:], byRow)
}

// Takes reports whether a command is one that [Offer] adds.
func Takes(in view.Input) bool {
	return in.Command == choose.Name || strings.HasPrefix(in.Command, rowCommand)
}

// Do carries out such a command on the screen that it was offered on.
func Do(v *screen.Visit, on screen.Screen, in view.Input) screen.Step {
	page, isPage := on.View().Body.(*view.Page)
	if !isPage {
		return screen.Step{}
	}
	var rankings []view.Ranking
	eachRanking(page.Blocks, func(r *view.Ranking) { rankings = append(rankings, *r) })
	for i, r := range rankings {
		switch {
		case in.Command == rowCommand+strconv.Itoa(i):
			return openRow(v, r, in.Row, on)
		case in.Command == choose.Name && r.Cursor > 0 && !v.Abilities().Browser:
			return openRow(v, r, r.Cursor, on)
		}
	}
	return pickPlayer(v, rankings, on)
}

// openRow takes a row from 1.
func openRow(v *screen.Visit, r view.Ranking, row int, back screen.Screen) screen.Step {
	switch {
	case row < 1 || row > len(r.Rows):
		return screen.Step{}
	case r.Rows[row-1].Player == 0:
		return screen.Say("Only the players of this BBS have profiles here.")
	}
	return open(v, r.Rows[row-1].Player, back)
}

func pickPlayer(v *screen.Visit, rankings []view.Ranking, back screen.Screen) screen.Step {
	picker := &screen.Picker{Title: view.Plain("Whose profile?"), Back: back}
	listed := map[game.PlayerID]bool{}
	var last game.PlayerID
	for _, r := range rankings {
		for _, row := range r.Rows {
			if row.Player == 0 || listed[row.Player] {
				continue
			}
			listed[row.Player], last = true, row.Player
			name := view.Text{view.Name(row.Name, row.Player)}
			picker.Add(name, nil, "", func() screen.Step { return open(v, row.Player, picker) })
		}
	}
	switch picker.Len() {
	case 0:
		return screen.Step{}
	case 1:
		return open(v, last, back)
	}
	return picker.Open()
}
