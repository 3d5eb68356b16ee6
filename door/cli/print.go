package cli

import (
	"encoding/json"
	"io"
	"text/tabwriter"

	"github.com/spf13/cobra"
)

// withJSON gives a command --json. Text is for people, and its wording may change; JSON keeps its keys.
func withJSON(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().Bool("json", false, "print JSON")
	return cmd
}

// report prints an operation's data in the form that --json chooses.
func report[T any](cmd *cobra.Command, data T, asText, asJSON func(io.Writer, T) error) error {
	if wanted, _ := cmd.Flags().GetBool("json"); wanted {
		return asJSON(cmd.OutOrStdout(), data)
	}
	return asText(cmd.OutOrStdout(), data)
}

func printJSON[T any](w io.Writer, value T) error {
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	out.SetIndent("", "  ")
	return out.Encode(value)
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// columns lines up cells that end in a tab, until it is flushed.
func columns(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }
