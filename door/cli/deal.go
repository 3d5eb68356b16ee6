package cli

import (
	"bufio"
	crand "crypto/rand"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strconv"

	"github.com/spf13/cobra"

	"soldoor/engine"
)

// The cards do not lead back to their number, so only here can this be known.
const consecutiveWarning = "these deals have consecutive numbers, so a player who sees one can work out the rest; " +
	`fill a deal_file from "soldoor deal --random"`

func isFile(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

func newDealCommand() *cobra.Command {
	var count uint64
	var random bool
	cmd := &cobra.Command{
		Use:   "deal N",
		Short: "Print numbered deals, or random ones, one a line",
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case !random:
				return takes(1, 1)(cmd, args)
			case len(args) > 0:
				return errors.New("give a deal number or --random, not both")
			case count == 0:
				return errors.New("--count must be at least 1")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			deal := randomDeals()
			if !random {
				if deal, err = dealsFrom(args[0], count); err != nil {
					return err
				}
			}
			if !random && count > 1 && isFile(cmd.OutOrStdout()) {
				fmt.Fprintln(cmd.ErrOrStderr(), "soldoor: warning: "+consecutiveWarning)
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for i := range count {
				if _, err := fmt.Fprintln(out, deal(i)); err != nil {
					return err
				}
			}
			return out.Flush()
		},
	}
	cmd.Flags().Uint64Var(&count, "count", 1, "print `K` deals, numbered from N up unless random")
	cmd.Flags().BoolVar(&random, "random", false, "in place of N: deals that no number gives away, for deal_file")
	return cmd
}

func dealsFrom(number string, count uint64) (func(i uint64) engine.Deal, error) {
	first, err := strconv.ParseUint(number, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("%q is not a deal number: give one from 0 to %d", number, uint64(math.MaxUint64))
	}
	if count == 0 || count-1 > math.MaxUint64-first {
		return nil, fmt.Errorf("--count must be at least 1, and not reach past deal %d", uint64(math.MaxUint64))
	}
	return func(i uint64) engine.Deal { return engine.Numbered(first + i) }, nil
}

// randomDeals shuffles by a cipher, so that no deal tells anything of another.
func randomDeals() func(uint64) engine.Deal {
	var key [32]byte
	_, _ = crand.Read(key[:]) // it never fails
	random, deal := rand.New(rand.NewChaCha8(key)), engine.Numbered(0)
	return func(uint64) engine.Deal {
		random.Shuffle(len(deal), func(i, j int) { deal[i], deal[j] = deal[j], deal[i] })
		return deal
	}
}
