package results

import (
	"fmt"
	"strconv"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

func (r *resultScreen) View() view.View {
	o, mode, player := r.outcome, r.outcome.Board.Mode, r.visit.Player
	var consequences view.Block
	if mode.Daily {
		consequences = r.onTheDay()
	} else {
		consequences = append(r.onTheBoards(), r.theDeal()...)
	}
	v := view.View{
		Bookmark: screen.ResultBookmarkOf(o),
		Link:     r.link,
		Title:    view.Plain(table.Title(mode, o.Practice)),
		Figures:  table.AppendGamesLeft([]view.Figure{table.Score(mode, o.Score)}, player, mode),
		Body:     &view.Page{Banner: verdict(o), Blocks: view.Stack{view.Beside{scoreSheet(o), consequences}}},
	}
	if left, limited := player.GamesLeft(mode); limited && left == 0 {
		v.Status = r.visit.NoGamesLeft()
	}
	return v
}

func verdict(o *play.Outcome) view.Verdict {
	headline := view.Strong("Game over")
	if o.Won {
		headline = view.Good("You won!")
	}
	took := game.Plural(o.Moves, "move", "moves") + " in " + game.Minutes(o.Seconds)
	v := view.NewVerdict(&o.Position, headline, view.Plain(took))
	if o.Won && o.AtFloor {
		v.Lines = append(v.Lines, view.Aside("Timed at 0.5 s a move, 1 s a miss"))
	}
	if o.OutOfActions {
		v.Lines = append(v.Lines, view.Plain("Ended at "+game.Thousands(play.MaxActions)+" actions"))
	}
	if prize := o.Prize.String(); prize != "" {
		v.Lines = append(v.Lines, view.Text{}.In(view.HighlightTone, "Prize: "+prize))
	}
	return v
}

func scoreSheet(o *play.Outcome) view.Facts {
	sheet, points := view.Facts{Title: "Your score"}, o.Board.Mode.Points
	add := func(name string, part int) {
		if part != 0 {
			sheet.Rows = append(sheet.Rows, view.NewPair(name, points(part)))
		}
	}
	parts := o.Parts
	add("Stake", parts.Stake)
	add("Cards to suit stacks", parts.SuitStacks)
	add("Four of a rank", parts.Ranks)
	add("Talon to columns", parts.FromTalon)
	add("Cards turned up", parts.TurnedUp)
	add("Talon turned over", parts.TurnOvers)
	add("Cards taken back", parts.TakenBack)
	add("Clock", parts.Clock)
	add("Undos", parts.Undos)
	add("Hints", parts.Hints)
	if o.Replay.Rules().Scoring == engine.ClassicScoring {
		add("Four kings", parts.Win)
	} else {
		add("Time bonus", parts.Win)
	}
	sheet.Rows = append(sheet.Rows, view.Pair{Name: view.Strong("Total"), Value: view.Plain(points(o.Score))})
	return sheet
}

func (r *resultScreen) onTheBoards() view.Lines {
	o := r.outcome
	lines := view.Lines{view.Heading("On the boards"), view.Plain(r.howCounted())}
	if r.place > 0 {
		lines = append(lines, view.Plain("Your place this month: ").Strong(strconv.Itoa(r.place)))
	}
	if o.Balance != nil {
		lines = append(lines, view.Plain("Balance ").Strong(o.Board.Mode.Points(*o.Balance)))
	}
	return lines
}

func (r *resultScreen) howCounted() string {
	o := r.outcome
	countedAs := "counted as " + o.Board.Mode.Points(o.RankedScore) + ", and no win."
	switch {
	case o.Practice:
		return "Practice counts for nothing."
	case r.visit.Player.IsGuest():
		return "A guest's games are not recorded."
	case o.FromGuest:
		return "Begun as a guest, so it stays off the boards."
	case o.ChosenGrade != solver.NoGrade:
		return "A deal of a chosen grade counts in your statistics only."
	case !o.OnBoards:
		return fmt.Sprintf("Only a day's first %d deals count.", o.Board.Mode.RankedPerDay)
	case o.Cut == game.Peek:
		return "You undid a move that showed a card: " + countedAs
	case o.CutShort:
		return "Too many hints: " + countedAs
	case o.Moves == 0 && o.Score < 0:
		return "No move was made: the stake is spent, and it ends a streak."
	case o.Moves == 0:
		return "No move was made, so it is no loss, but it ends a streak."
	}
	return "Recorded in " + o.Board.Name() + "."
}

func (r *resultScreen) theDeal() view.Lines {
	o := r.outcome
	lines := view.Lines{view.Blank, view.Heading("The deal")}
	if o.Secret() {
		return append(lines, view.Plain("A fixed deal: its number and solution are not shown."))
	}
	lines = append(lines, view.Plain("Number ").Strong(strconv.FormatUint(o.Number, 10)))
	switch {
	case o.Won:
		return lines
	case r.solved == nil:
		return append(lines, view.Plain("Could it be won? Thinking..."))
	case r.winnable():
		return append(lines,
			view.Plain("This deal ").In(view.GoodTone, "could be won").Plain("."),
			view.Plain("Press ").Key("W").Plain(" to watch the solver, which sees every card, or ").
				Key("V").Plain(" to go over your own game."),
		)
	case r.solved.Verdict == solver.Unwinnable:
		return append(lines, view.Plain("This deal could not be won, however it was played."))
	}
	return append(lines, view.Plain("It is not known whether this deal could be won."))
}

func (r *resultScreen) onTheDay() view.Stack {
	o := r.outcome
	lines := view.Lines{view.Progress{Days: o.Progress}, countdown(r.visit, o.Day)}
	if r.rating.Par > 0 {
		lines = append(lines, view.Plain(fmt.Sprintf("Grade %s, par %d moves", r.rating.Grade, r.rating.Par)))
	}
	if o.CutShort {
		lines = append(lines, view.Plain("Too many hints for the day's board."))
	} else {
		lines = append(lines, placeOn(r.recap.Board)...)
	}
	return view.Stack{lines, top(r.visit, r.recap.Board)}
}
