package ui

import (
	"context"
	"fmt"
	"strconv"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/engine"
	"soldoor/engine/solver"
)

type resultScreen struct {
	visit   *visit
	outcome *play.Outcome
	place   int
	recap   play.Recap     // of a daily challenge
	solved  *solver.Result // of a lost game, once the solver has answered
}

func toResult(v *visit, o *play.Outcome) step {
	r := &resultScreen{visit: v, outcome: o}
	s := step{to: r}.droppingKeys()
	switch {
	case o.Board.Mode.Daily:
		r.recap, s.err = v.player.Recap(o.Day)
	case !o.Practice && !v.player.IsGuest():
		r.place, s.err = v.player.Place(o.Board)
	}
	if !o.Won && !o.Secret() {
		s.work = func(ctx context.Context) step {
			r.solved = new(v.player.Solve(ctx, play.Kept(o.FinishedGame)))
			return step{}
		}
	}
	return s
}

func (r *resultScreen) watchable() bool {
	return r.solved != nil && r.solved.Verdict == solver.Winnable
}

func (r *resultScreen) key(key rune) step {
	switch v, o := r.visit, r.outcome; {
	case key == 'N':
		return open(v, o.Board.Mode)
	case key == 'R':
		return dealAgain(v, o)
	case key == 'W' && r.watchable():
		return toViewer(v, "THE WIN", play.Kept(o.FinishedGame).With(r.solved.Moves), 0, r)
	case key == 'V' && !o.Won:
		return toReview(v, play.Kept(o.FinishedGame), r)
	case key == 'G':
		return toViewer(v, "YOUR GAME", play.Kept(o.FinishedGame), 0, r)
	case key == 'S' && r.recap.Finish.Won:
		return share(v, r.recap.Finish)
	case key == 'B':
		return toBoards(v, o.Board)
	case key == 'Q' || key == escape || key == enter:
		return toMenu(v)
	}
	return step{}
}

func (r *resultScreen) pace(bool) Pace {
	if r.outcome.Board.Mode.Daily {
		return countdownPace(r.visit)
	}
	return Pace{}
}

func (r *resultScreen) tick() step { return step{} }

func (r *resultScreen) frame() *look.Frame {
	o, mode := r.outcome, r.outcome.Board.Mode
	news := r.news
	if mode.Daily {
		news = r.dailyNews
	}
	f := &look.Frame{
		Title: gameTitle(mode, o.Practice), Keys: r.legends(),
		Readings: appendGamesLeft([]look.Reading{scoreReading(mode, o.Score)}, r.visit.player, mode),
		Body:     look.Page{Banner: look.Verdict{Position: &o.Position, Lines: verdict(o)}, Blocks: look.Stack{look.Abreast{scoreSheet(o), news()}}},
	}
	if left, limited := r.visit.player.GamesLeft(mode); limited && left == 0 {
		f.Standing = r.visit.noGamesLeft()
	}
	return f
}

func verdict(o *play.Outcome) look.Text {
	lines := look.Text{look.Strong.On("Game over"), game.Plural(o.Moves, "move", "moves") + " in " + game.Minutes(o.Seconds)}
	if o.Won {
		lines[0] = look.Good.On("You won!")
	}
	if o.OutOfActions {
		lines = append(lines, "Ended at "+game.Thousands(play.MaxActions)+" actions")
	}
	if prize := o.Prize.String(); prize != "" {
		lines = append(lines, look.Keycap.On("Prize: "+prize))
	}
	return lines
}

func scoreSheet(o *play.Outcome) look.Facts {
	s, win := o.Parts, "Time bonus"
	if o.Replay.Rules().Scoring == engine.ClassicScoring {
		win = "Four kings"
	}
	sheet := look.Facts{Title: "Your score"}
	for _, part := range []struct {
		name   string
		points int
	}{
		{"Stake", s.Stake}, {"Cards to suit stacks", s.SuitStacks}, {"Four of a rank", s.Ranks},
		{"Talon to columns", s.FromTalon}, {"Cards turned up", s.TurnedUp}, {"Talon turned over", s.TurnOvers},
		{"Cards taken back", s.TakenBack}, {"Clock", s.Clock}, {"Undos", s.Undos}, {"Hints", s.Hints}, {win, s.Win},
	} {
		if part.points != 0 {
			sheet.Rows = append(sheet.Rows, [2]string{part.name, o.Board.Mode.Points(part.points)})
		}
	}
	sheet.Rows = append(sheet.Rows, [2]string{look.Strong.On("Total"), o.Board.Mode.Points(o.Score)})
	return sheet
}

// news says what the game has changed, and what is known of its deal.
func (r *resultScreen) news() look.Block {
	o := r.outcome
	lines := look.Text{look.Heading.On("On the boards"), r.ranking()}
	if r.place > 0 {
		lines = append(lines, "Your place this month: "+look.Strong.On(strconv.Itoa(r.place)))
	}
	if o.Balance != nil {
		lines = append(lines, "Balance "+look.Strong.On(o.Board.Mode.Points(*o.Balance)))
	}
	lines = append(lines, "", look.Heading.On("The deal"))
	if o.Secret() {
		return append(lines, "A fixed deal: its number and solution are not shown.")
	}
	lines = append(lines, "Number "+look.Strong.On(strconv.FormatUint(o.Number, 10)))
	switch {
	case o.Won:
		return lines
	case r.solved == nil:
		return append(lines, "Could it be won? Thinking...")
	case r.watchable():
		return append(lines, "This deal "+look.Good.On("could be won")+".", "Press "+look.Keycap.On("W")+" to watch the win, or "+look.Keycap.On("V")+" to see where it was lost.")
	case r.solved.Verdict == solver.Unwinnable:
		return append(lines, "This deal could not be won, however it was played.")
	}
	return append(lines, "It is not known whether this deal could be won.")
}

// ranking says how the boards took the game.
func (r *resultScreen) ranking() string {
	switch o := r.outcome; {
	case o.Practice:
		return "Practice counts for nothing."
	case r.visit.player.IsGuest():
		return "A guest's games are not recorded."
	case o.FromGuest:
		return "Begun as a guest, so it stays off the boards."
	case !o.OnBoards:
		return fmt.Sprintf("Only a day's first %d deals count.", o.Board.Mode.RankedPerDay)
	case o.Cut == game.Peek:
		return "You undid a move that showed a card: counted as " + o.Board.Mode.Points(o.RankedScore) + ", and no win."
	case o.Unranked:
		return "Too many hints: counted as " + o.Board.Mode.Points(o.RankedScore) + ", and no win."
	case o.Moves == 0:
		return "No move was made, so it is no loss, but it ends a streak."
	}
	return "Recorded in " + r.outcome.Board.Name() + "."
}

func (r *resultScreen) dailyNews() look.Block {
	o := r.outcome
	lines := look.Text{look.Progress(o.Progress), countdown(r.visit, o.Day)}
	if o.Unranked {
		lines = append(lines, "Too many hints for the day's board.")
	} else if place := r.recap.Board.Own.Place; place > 0 {
		lines = append(lines, "Your place: "+look.Strong.On(strconv.Itoa(place)))
	}
	return look.Stack{lines, look.List{Ranking: r.recap.Board.Top(recapLines), Me: r.visit.player.ID}}
}

func (r *resultScreen) legends() (legends []look.Legend) {
	o, mode, player := r.outcome, r.outcome.Board.Mode, r.visit.player
	switch left, limited := player.GamesLeft(mode); {
	case mode.Daily && o.Won:
		legends = append(legends, look.Letter('S', "share"))
	case mode.Daily:
		legends = append(legends, look.Letter('R', "try again"))
	default:
		deal := look.Letter('N', "new game")
		if o.Practice {
			deal.Does = "a real game"
		}
		if player.HasSaved(mode) {
			deal.Does = "your saved game"
		} else {
			deal.Off = limited && left == 0
		}
		legends = append(legends, deal, look.Letter('R', "replay"))
	}
	if r.watchable() {
		legends = append(legends, look.Letter('W', "the win"))
	}
	if !o.Won && !o.Secret() {
		legends = append(legends, look.Letter('V', "review"))
	}
	if o.Moves > 0 {
		legends = append(legends, look.Letter('G', "my game"))
	}
	return append(legends, look.Letter('B', "boards"), look.Letter('Q', "menu"))
}
