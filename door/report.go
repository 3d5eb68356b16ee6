package door

import (
	"encoding/json"
	"io"
	"text/tabwriter"
)

// A Format is how a report is printed.
type Format int

// Text is for people, and its wording may change. JSON keeps its keys.
const (
	Text Format = iota
	JSON
)

func printJSON[T any](w io.Writer, report T) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(report)
}

// columns lines up cells that end in a tab, until it is flushed.
func columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }
