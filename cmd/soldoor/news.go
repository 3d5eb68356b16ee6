package main

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newNewsCommand(in *installation) *cobra.Command {
	var since int64
	cmd := in.reportCommand("news", "Print the public news, or post or remove an item", onlySubcommands,
		func(cmd *cobra.Command, d *door.Door, _ []string, format door.Format) error {
			return d.News(cmd.OutOrStdout(), since, format)
		})
	cmd.Flags().Int64Var(&since, "since", 0, "print only the items after the one numbered `ID`")
	cmd.AddCommand(
		in.evenIfNew(in.choreCommand("post TEXT", "Add up to 200 characters to the news", takes(1, 1), postNews)),
		in.choreCommand("remove ID", `Take down a post, a remark or any item; "news" lists the numbers`, takes(1, 1), removeNews),
	)
	return cmd
}

func postNews(cmd *cobra.Command, d *door.Door, args []string) error {
	id, err := d.PostNews(args[0])
	return confirm(cmd, err, fmt.Sprintf("Posted as item %d.", id))
}

func removeNews(cmd *cobra.Command, d *door.Door, args []string) error {
	id, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an item's number: %q lists them", args[0], "soldoor news")
	}
	return confirm(cmd, d.RemoveNews(id), fmt.Sprintf("Removed item %d.", id))
}
