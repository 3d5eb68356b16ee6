package cli

import (
	"fmt"
	"io"
	"strings"

	"soldoor/door/internal/admin"
)

// printMergePlan says what the merge will do.
func printMergePlan(w io.Writer, m admin.MergePlan) error {
	_, err := fmt.Fprintf(w, "Merging %v into %v:\n  %s\n", m.From, m.Into, strings.Join(m.Effects(), "\n  "))
	return err
}
