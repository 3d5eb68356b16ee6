package cli

import (
	"fmt"
	"io"
	"time"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/game"
)

func printNewsJSON(w io.Writer, items []game.News) error {
	type newsReport struct {
		ID   int64  `json:"id"`
		Time string `json:"time"`
		Kind string `json:"kind"`
		Text string `json:"text"`
	}
	reports := []newsReport{}
	for _, n := range items {
		reports = append(reports, newsReport{
			ID:   n.ID,
			Time: n.Time.Format(time.RFC3339),
			Kind: n.Kind,
			Text: n.String(),
		})
	}
	return printJSON(w, reports)
}

// printNews prints a line for each item, fit for a host's message base. With no
// news it prints nothing, so that a script has nothing to post.
func printNews(w io.Writer, items []game.News) error {
	out := columns(w)
	for _, n := range items {
		posted := clock.Moment(n.Time, n.Time.Location())
		fmt.Fprintf(out, "%d\t%s\t%s\n", n.ID, posted, clean.ForBulletin(n.String()))
	}
	return out.Flush()
}
