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
	"strings"

	"github.com/spf13/cobra"

	"soldoor/engine"
	"soldoor/engine/solver"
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

// A dealOrder is one run of the deal command.
type dealOrder struct {
	count  uint64
	random bool
	grade  string
	draw   int
}

func newDealCommand() *cobra.Command {
	var order dealOrder
	cmd := &cobra.Command{
		Use:     "deal N",
		Short:   "Print numbered deals, or random ones, one a line",
		Example: "  soldoor deal --random --grade easy --draw 3 --count 10",
		Args:    order.check,
		RunE:    order.run,
	}
	flags := cmd.Flags()
	flags.Uint64Var(&order.count, "count", 1, "print `K` deals, numbered from N up unless random")
	flags.BoolVar(&order.random, "random", false, "in place of N: deals that no number gives away, for deal_file")
	flags.StringVar(&order.grade, "grade", "",
		"with --random, only Standard deals that the hard house wins, of this `GRADE`: easy, medium or hard")
	flags.IntVar(&order.draw, "draw", 1, "with --grade, grade them for `N` cards a draw, 1 or 3")
	return cmd
}

func (o *dealOrder) check(cmd *cobra.Command, args []string) error {
	graded := cmd.Flags().Changed("grade")
	switch {
	case graded && !o.random:
		return errors.New("--grade picks among random deals: give --random too, and no number")
	case cmd.Flags().Changed("draw") && !graded:
		return errors.New("--draw bears only on a grade: give --grade too")
	case !o.random:
		return takes(1, 1)(cmd, args)
	case len(args) > 0:
		return errors.New("give a deal number or --random, not both")
	case o.count == 0:
		return errors.New("--count must be at least 1")
	}
	return nil
}

func (o *dealOrder) run(cmd *cobra.Command, args []string) (err error) {
	if cmd.Flags().Changed("grade") {
		return o.printGraded(cmd)
	}
	deal := randomDeals()
	if !o.random {
		if deal, err = dealsFrom(args[0], o.count); err != nil {
			return err
		}
	}
	if !o.random && o.count > 1 && isFile(cmd.OutOrStdout()) {
		fmt.Fprintln(cmd.ErrOrStderr(), "soldoor: warning: "+consecutiveWarning)
	}
	out := bufio.NewWriter(cmd.OutOrStdout())
	for i := range o.count {
		if _, err := fmt.Fprintln(out, deal(i)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// printGraded prints each deal as it is found, since each takes a game of the house's.
func (o *dealOrder) printGraded(cmd *cobra.Command) error {
	grade, err := namedGrade(o.grade)
	if err != nil {
		return err
	}
	next := randomDeals()
	for printed := uint64(0); printed < o.count; {
		deal := next(printed)
		rating, err := solver.Rate(cmd.Context(), engine.Standard(o.draw), deal, grade)
		if err != nil {
			return err
		}
		if rating.Grade != grade {
			continue
		}
		if _, err := fmt.Fprintln(cmd.OutOrStdout(), deal); err != nil {
			return err
		}
		printed++
	}
	return nil
}

func namedGrade(name string) (solver.Grade, error) {
	for grade := solver.EasyDeal; grade <= solver.HardDeal; grade++ {
		if strings.EqualFold(name, grade.String()) {
			return grade, nil
		}
	}
	return 0, fmt.Errorf("there is no grade called %q: give --grade easy, medium or hard", name)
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
