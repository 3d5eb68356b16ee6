package admin

import (
	"fmt"
	"io"
	"time"

	"soldoor/door/internal/bulletin"
)

// PrintJSON prints the news for a script.
func (items NewsItems) PrintJSON(w io.Writer) error {
	type newsReport struct {
		ID   int64  `json:"id"`
		Time string `json:"time"`
		Kind string `json:"kind"`
		Text string `json:"text"`
	}
	report := []newsReport{}
	for _, n := range items {
		report = append(report, newsReport{n.ID, n.Time.Format(time.RFC3339), n.Kind, n.String()})
	}
	return printJSON(w, report)
}

// PrintText prints a line for each item, fit for a host's message base. With no
// news it prints nothing, so that a script has nothing to post.
func (items NewsItems) PrintText(w io.Writer) error {
	out := columns(w)
	for _, n := range items {
		fmt.Fprintf(out, "%d\t%s\t%s\n", n.ID, n.Time.Format("2006-01-02 15:04"), bulletin.WithoutHostCodes(n.String()))
	}
	return out.Flush()
}
