package door

import (
	"io"

	"soldoor/door/internal/admin"
)

// A Format is how a report is printed.
type Format int

// Text is for people, and its wording may change. JSON keeps its keys.
const (
	Text Format = iota
	JSON
)

func printJSON[T any](w io.Writer, report T) error { return admin.PrintJSON(w, report) }

var columns = admin.Columns
