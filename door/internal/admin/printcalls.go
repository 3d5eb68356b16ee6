package admin

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"soldoor/door/internal/game"
)

type callReport struct {
	Player  string         `json:"player"`
	Number  *game.PlayerID `json:"number"`
	Way     string         `json:"way"`
	Node    string         `json:"node"`
	Address string         `json:"address"`
	Doing   string         `json:"doing"`
	Seconds int            `json:"seconds"`
}

func (c Callers) report() []callReport {
	report := []callReport{}
	for _, call := range c.Calls {
		seconds := max(0, int(time.Since(call.Begun).Seconds()))
		report = append(report, callReport{call.Name, orNull(call.Player), call.Way, call.Node, call.Address, call.Doing, seconds})
	}
	return report
}

// PrintJSON prints the calls for a script.
func (c Callers) PrintJSON(w io.Writer) error { return printJSON(w, c.report()) }

// PrintText prints a line for each call.
func (c Callers) PrintText(w io.Writer) error {
	out := columns(w)
	if len(c.Calls) == 0 {
		fmt.Fprintln(out, "Nobody is on.")
	} else {
		fmt.Fprintln(out, "Player\tWay\tNode\tAddress\tDoing\tOn for")
	}
	for _, r := range c.report() {
		if r.Number != nil {
			r.Player += fmt.Sprintf(" (#%d)", *r.Number)
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\t%s\n", cmp.Or(r.Player, "-"), r.Way, cmp.Or(r.Node, "-"), cmp.Or(r.Address, "-"), r.Doing, game.Minutes(r.Seconds))
	}
	if c.Closed != "" {
		fmt.Fprintf(out, "Note: %s\n", ClosedWarning(c.Closed))
	}
	return out.Flush()
}

// ClosedWarning reminds the sysop that callers are being turned away.
func ClosedWarning(words string) string {
	return `the game is closed until "soldoor open", and callers are told: ` + words
}

// PrintText says what took effect, and what waits for a restart.
func (reloads Reloads) PrintText(w io.Writer) error {
	var out strings.Builder
	for _, r := range reloads {
		fmt.Fprintf(&out, "Reloaded %s.\n", cmp.Or(r.File, "the defaults"))
		if len(r.Applied) > 0 {
			fmt.Fprintf(&out, "Took effect: %s\n", strings.Join(r.Applied, ", "))
		}
		if len(r.Restart) > 0 {
			fmt.Fprintf(&out, "Needs a restart: %s\n", strings.Join(r.Restart, ", "))
		}
		if len(r.Applied)+len(r.Restart) == 0 {
			out.WriteString("No setting has changed. Any art files are read again.\n")
		}
	}
	_, err := io.WriteString(w, out.String())
	return err
}
