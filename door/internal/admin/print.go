package admin

import (
	"encoding/json"
	"io"
	"text/tabwriter"
)

// A Report can be printed for people or for a script.
type Report interface {
	PrintText(io.Writer) error
	PrintJSON(io.Writer) error
}

func printJSON[T any](w io.Writer, report T) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(report)
}

// columns lines up cells that end in a tab, until it is flushed.
func columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }
