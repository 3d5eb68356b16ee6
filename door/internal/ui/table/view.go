package table

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// actionsWarning is how many actions before the limit the player is warned.
const actionsWarning = 100

// View implements [screen.Screen].
func (t *tableScreen) View() view.View {
	room := new(view.Room)
	t.ViewIn(room)
	return room.View
}

// ViewIn makes the View in a room.
func (t *tableScreen) ViewIn(room *view.Room) {
	position := t.game.Position()
	room.Cursor = t.cursor
	room.Table = view.Table{
		Piles:     view.PilesOf(&position),
		Legal:     position.AppendMoves(room.Legal[:0]),
		WholeRuns: !position.Rules().SplitRuns,
		MovesMade: t.game.Moves(),
		Cursor:    &room.Cursor,
		Held:      t.hand.cards,
		Marked:    t.marked,
		Motion:    t.motion,
	}
	table, v := &room.Table, &room.View
	for _, m := range t.hand.moves(&table.Piles, table.Legal) {
		table.Targets = append(table.Targets, m.To)
	}
	t.FiguresIn(room)
	v.Body = table
	v.Status, v.KeysTip = t.status()
	v.Bookmark = t.bookmark
}

// title has first what a narrow window must keep.
func (t *tableScreen) title() string {
	if t.attempt != nil {
		return t.attempt.Title
	}
	title := Title(t.game.Mode(), t.game.IsPractice())
	if t.game.FixedDeal() && !t.game.IsPractice() {
		return "FIXED DEAL " + title
	}
	return title
}

// Title returns that of a game.
func Title(mode *game.Mode, practice bool) string {
	if practice {
		return "PRACTICE " + strings.ToUpper(mode.Name)
	}
	return strings.ToUpper(mode.Name)
}

// Score returns a score as a figure.
func Score(mode *game.Mode, score int) view.Figure {
	return view.NewFigure("Score", mode.Points(score))
}

// ratingInWords tells of a daily challenge's grade and par.
func ratingInWords(r solver.Rating) string {
	return fmt.Sprintf("This deal is %s. The computer wins it in %d moves: that is par.", r.Grade, r.Par)
}

// AppendGamesLeft adds that figure, for a game that has a limit.
func AppendGamesLeft(figures []view.Figure, player *play.Player, mode *game.Mode) []view.Figure {
	if left, limited := player.GamesLeft(mode); limited {
		return append(figures, view.NewFigure("Games left", game.Thousands(left)))
	}
	return figures
}

func (t *tableScreen) showsClock() bool {
	timed := t.game.Mode().Base == nil && t.game.Rules().Scoring != engine.ClassicScoring
	return timed && t.visit.Options().ShowScore
}

func (t *tableScreen) appendFigures(figures []view.Figure, position *engine.Position) []view.Figure {
	g, mode := t.game, t.game.Mode()
	add := func(name, value string) { figures = append(figures, view.NewFigure(name, value)) }
	if t.visit.Options().ShowScore {
		figures = append(figures, Score(mode, g.Score()))
		if balance, cumulative := g.Balance(); cumulative {
			add("Balance", mode.Points(balance))
		}
	}
	pass := strconv.Itoa(position.Pass())
	if limit := position.Rules().Passes; limit > 0 {
		pass += "/" + strconv.Itoa(limit)
	}
	add("Pass", pass)
	if t.showsClock() {
		clock, _ := g.Clock()
		add("Time", game.Minutes(int(clock/time.Second)))
		add("Moves", game.Thousands(g.RankedMoves()))
	}
	if mode.Daily {
		add("Try", strconv.Itoa(g.Try()))
	}
	if t.rating.Par > 0 {
		add("Par", strconv.Itoa(t.rating.Par))
	}
	if g.IsPractice() {
		return figures
	}
	return AppendGamesLeft(figures, t.visit.Player, mode)
}

// status says how the game stands, and which keys are then of use.
func (t *tableScreen) status() (status, keysTip string) {
	g := t.game
	switch {
	case t.hand.holding():
		return t.handInWords(), "Press 5 or Space on a column, or its letter."
	case g.Late():
		return "This challenge has closed. Any move ends your try.", ""
	case g.CanFinish():
		return "The rest plays itself.", "Press 9 to finish the game."
	case g.ActionsLeft() <= actionsWarning:
		return "This game will be ended after " + game.Plural(g.ActionsLeft(), "more action.", "more actions."), ""
	case g.Stuck() && g.Rules().Scoring == engine.VegasScoring:
		return "Game over: no moves left.", "N settles it."
	case g.Stuck():
		return "No moves left.", "N ends the game."
	case g.Overtime():
		return "Past midnight: this try counts for yesterday, and you have until 0:30.", ""
	case t.tip.keys != "" && t.visit.Abilities().Browser:
		return t.tip.finger, ""
	case t.tip.keys != "":
		return "", t.tip.keys
	case g.ChosenGrade() != solver.NoGrade:
		return "This " + g.ChosenGrade().String() + " deal counts in your statistics, not on the boards.", ""
	case g.Moves() == 0 && t.rating.Par > 0:
		return ratingInWords(t.rating), ""
	case g.FromGuest():
		return "Begun as a guest, so it stays off the boards.", ""
	case g.OffBoards():
		return fmt.Sprintf("Not one of the day's first %d deals, so it stays off the boards.",
			g.Mode().RankedPerDay), ""
	case g.CutShort():
		return "The boards have taken this game as it stood, with no win.", ""
	case g.Moves() == 0 && g.RankedMoves() > 0:
		return "Moves counts all of today's tries, as the board does.", ""
	case g.Moves() == 0:
		return "", "Use the keypad, or two keys: C F moves column C to F, T 8 plays the talon up."
	}
	return "", ""
}

func (t *tableScreen) handInWords() string {
	first := view.CardName(t.hand.cards[0])
	if more := len(t.hand.cards) - 1; more > 0 {
		return fmt.Sprintf("Holding %s and %d more.", first, more)
	}
	return "Holding " + first + "."
}
