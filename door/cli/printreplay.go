package cli

import (
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

var rulesNames = [...]string{
	engine.ClassicScoring:  "classic",
	engine.StandardScoring: "standard",
	engine.VegasScoring:    "vegas",
}

var actionNames = [...]string{
	engine.Keyed:    "keyed",
	engine.Auto:     "auto",
	engine.FreeHint: "hint",
	engine.PaidHint: "paid hint",
	engine.Undo:     "undo",
	engine.Wait:     "wait",
}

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

func newReplayReport(r admin.Replay) replayReport {
	rules := r.Replay.Rules()
	report := replayReport{
		Result:  r.ID,
		Name:    r.Name,
		Board:   r.Board.ID(),
		Day:     r.Day,
		Rules:   rulesNames[rules.Scoring],
		Version: r.Replay.Version,
		Draw:    rules.Draw,
		Passes:  rules.Passes,
		Deal:    r.Replay.Deal.String(),
		Moves:   []string{},
		Actions: []actionReport{},
		Clock:   r.Played.Clock().Milliseconds(),
		Score:   r.Played.Score().Total(),
		Won:     r.Played.Won(),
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

func printReplayJSON(w io.Writer, r admin.Replay) error { return printJSON(w, newReplayReport(r)) }

// printReplay prints the deal, and then each action with its time.
func printReplay(w io.Writer, r admin.Replay) error {
	out, report := columns(w), newReplayReport(r)
	fmt.Fprintf(out, "Result %d: %s, %s.\n", r.ID, resultInWords(r.Result), r.Outcome())
	fmt.Fprintf(out, "Deal %s\n\n", report.Deal)
	fmt.Fprintln(out, "Action\tTime\tKind\tMove")
	for i, a := range report.Actions {
		fmt.Fprintf(out, "%d\t%s\t%s\t%s\n", i+1, game.Minutes(int(a.Clock/1000)), a.Kind, a.Move)
	}
	return out.Flush()
}
