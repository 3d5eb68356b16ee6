package admin

import (
	"fmt"
	"io"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

var (
	rulesNames  = [...]string{engine.ClassicScoring: "classic", engine.StandardScoring: "standard", engine.VegasScoring: "vegas"}
	actionNames = [...]string{
		engine.Keyed: "keyed", engine.Auto: "auto", engine.FreeHint: "hint", engine.PaidHint: "paid hint", engine.Undo: "undo", engine.Wait: "wait",
	}
)

type replayReport struct {
	Result  int64          `json:"result"`
	Name    string         `json:"name"`
	Board   string         `json:"board"`
	Day     game.Day       `json:"day"`
	Rules   string         `json:"rules"`
	Version int            `json:"rules_version"`
	Draw    int            `json:"draw"`
	Passes  int            `json:"passes"`
	Deal    string         `json:"deal"`
	Moves   []string       `json:"moves"`
	Actions []actionReport `json:"actions"`
	Clock   int64          `json:"ms"`
	Score   int            `json:"score"`
	Won     bool           `json:"won"`
}

type actionReport struct {
	Kind  string `json:"kind"`
	Move  string `json:"move,omitempty"`
	Clock int64  `json:"ms"`
}

func (r Replay) report() replayReport {
	rules := r.Replay.Rules()
	report := replayReport{
		r.ID, r.Name, r.Board.ID(), r.Day, rulesNames[rules.Scoring], r.Replay.Version, rules.Draw, rules.Passes, r.Replay.Deal.String(),
		[]string{}, []actionReport{}, r.Played.Clock().Milliseconds(), r.Played.Score().Total(), r.Played.Won(),
	}
	for _, m := range r.Replay.Moves() {
		report.Moves = append(report.Moves, m.String())
	}
	for i := range r.Replay.Actions.Len() {
		a := r.Replay.Actions.At(i)
		action := actionReport{Kind: actionNames[a.Kind], Clock: a.Clock.Milliseconds()}
		if a.Kind != engine.Undo && a.Kind != engine.Wait {
			action.Move = a.Move.String()
		}
		report.Actions = append(report.Actions, action)
	}
	return report
}

// PrintJSON prints the game for a script.
func (r Replay) PrintJSON(w io.Writer) error { return printJSON(w, r.report()) }

// PrintText prints the deal, and then each action with its time.
func (r Replay) PrintText(w io.Writer) error {
	out, report := columns(w), r.report()
	fmt.Fprintf(out, "Result %d: %s, %s.\nDeal %s\n\nAction\tTime\tKind\tMove\n", r.ID, resultInWords(r.Result), outcome(r.Result), report.Deal)
	for i, a := range report.Actions {
		fmt.Fprintf(out, "%d\t%s\t%s\t%s\n", i+1, game.Minutes(int(a.Clock/1000)), a.Kind, a.Move)
	}
	return out.Flush()
}
