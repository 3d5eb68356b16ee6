package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"time"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/presence"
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

func callReports(c admin.Callers) []callReport {
	reports := []callReport{}
	for _, call := range c.Calls {
		reports = append(reports, callReport{
			Player:  call.Name,
			Number:  orNull(call.Player),
			Way:     call.Way,
			Node:    call.Node,
			Address: call.Address,
			Doing:   call.Doing,
			Seconds: max(0, int(time.Since(call.Begun).Seconds())),
		})
	}
	return reports
}

func printCallersJSON(w io.Writer, c admin.Callers) error { return printJSON(w, callReports(c)) }

// printCallers prints a line for each call.
func printCallers(w io.Writer, c admin.Callers) error {
	out := columns(w)
	if len(c.Calls) == 0 {
		fmt.Fprintln(out, "Nobody is on.")
	} else {
		fmt.Fprintln(out, "Player\tWay\tNode\tAddress\tDoing\tOn for")
	}
	for _, r := range callReports(c) {
		if r.Number != nil {
			r.Player += fmt.Sprintf(" (#%d)", *r.Number)
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\t%s\t%s\n",
			cmp.Or(r.Player, "-"), r.Way, cmp.Or(r.Node, "-"), cmp.Or(r.Address, "-"), r.Doing, game.Minutes(r.Seconds))
	}
	if c.Closed != "" {
		fmt.Fprintf(out, "Note: %s\n", admin.ClosedWarning(c.Closed))
	}
	return out.Flush()
}

// printReloads says what took effect, and what waits for a restart.
func printReloads(w io.Writer, reloads []presence.Reloaded) error {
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
