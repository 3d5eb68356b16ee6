package admin

import (
	"encoding/json"
	"io"
	"text/tabwriter"
)

// PrintJSON prints a report for a script.
func PrintJSON[T any](w io.Writer, report T) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(report)
}

// Columns lines up cells that end in a tab, until it is flushed.
func Columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }
