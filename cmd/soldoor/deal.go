package main

import (
	"bufio"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/engine"
)

func newDealCommand() *cobra.Command {
	var count uint64
	cmd := &cobra.Command{
		Use:   "deal N",
		Short: "Print numbered deals, one a line",
		Args:  takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			first, err := strconv.ParseUint(args[0], 10, 64)
			if err != nil {
				return fmt.Errorf("%q is not a deal number: give one from 0 to %d", args[0], uint64(math.MaxUint64))
			}
			if count == 0 || count-1 > math.MaxUint64-first {
				return fmt.Errorf("--count must be at least 1, and not reach past deal %d", uint64(math.MaxUint64))
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for i := range count {
				if _, err := fmt.Fprintln(out, engine.Numbered(first+i)); err != nil {
					return err
				}
			}
			return out.Flush()
		},
	}
	cmd.Flags().Uint64Var(&count, "count", 1, "print `K` deals, numbered from N up")
	return cmd
}
