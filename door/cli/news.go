package cli

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
)

func newNewsCommand(p *program) *cobra.Command {
	cmd := withJSON(&cobra.Command{
		Use:   "news",
		Short: "Print the public news, or post or remove an item",
		Args:  onlySubcommands,
	})
	since := cmd.Flags().Int64("since", 0, "print only the items after the one numbered `ID`")
	cmd.RunE = p.chore(func(cmd *cobra.Command, sysop *admin.Admin, _ []string) error {
		items, err := sysop.NewsAfter(*since)
		if err != nil {
			return err
		}
		return report(cmd, items, printNews, printNewsJSON)
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "post TEXT",
		Short: "Add up to 200 characters to the news",
		Args:  takes(1, 1),
		RunE:  p.firstChore(postNews),
	})
	cmd.AddCommand(&cobra.Command{
		Use:   "remove ID",
		Short: `Take down a post, a remark or any item; "news" lists the numbers`,
		Args:  takes(1, 1),
		RunE:  p.chore(removeNews),
	})
	return cmd
}

func postNews(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	id, err := sysop.PostNews(args[0])
	return confirm(cmd, err, fmt.Sprintf("Posted as item %d.", id))
}

func removeNews(cmd *cobra.Command, sysop *admin.Admin, args []string) error {
	id, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an item's number: %q lists them", args[0], "soldoor news")
	}
	return confirm(cmd, sysop.RemoveNews(id), fmt.Sprintf("Removed item %d.", id))
}
