package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"soldoor/door/internal/dealfile"
	"soldoor/door/internal/files"
	"soldoor/engine"
	"soldoor/engine/solver"
)

func newSolveCommand() *cobra.Command {
	var (
		b              batch
		game, strength string
		draw, passes   int
	)
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Say whether deals can be won, and how",
		Long: `Solve reads deals, one a line, from FILE or standard input. For each, in order,
it prints a verdict (winnable, unwinnable or unknown), the milliseconds taken
and the winning moves, with tabs between. It sees the face-down cards.

With --blind, the house player plays each deal, seeing only what a person would.
The line then has won or lost, the milliseconds and the moves that it made.
--timeout does not apply.`,
		Example: `  soldoor deal 1 --count 100 | soldoor solve --rules classic
  soldoor deal 1 --count 100 | soldoor solve --blind --strength fair`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if b.rules, err = namedRules(game, draw); err != nil {
				return err
			}
			if cmd.Flags().Changed("draw") {
				b.rules.Draw = draw
			}
			if cmd.Flags().Changed("passes") {
				b.rules.Passes = passes
			}
			if cmd.Flags().Changed("strength") && !b.blind {
				return errors.New("--strength is the house player's: give --blind too")
			}
			if b.strength, err = namedStrength(strength); err != nil {
				return err
			}
			if err := b.validate(); err != nil {
				return err
			}
			if len(args) == 0 || args[0] == "-" {
				return b.run(cmd, cmd.InOrStdin())
			}
			file, err := os.Open(args[0])
			if err != nil {
				return fmt.Errorf("cannot read deals from %q: %w", args[0], files.Reason(err))
			}
			defer file.Close()
			return b.run(cmd, file)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&game, "rules", "standard", "play by the rules of `GAME`: classic, standard or vegas")
	flags.IntVar(&draw, "draw", 0, "turn `N` cards a draw, 1 or 3 (default 1, and 3 in classic)")
	flags.IntVar(&passes, "passes", 0,
		"allow `N` passes through the stock, 0 for any number (default: the game's, 5 in classic)")
	flags.DurationVar(&b.timeout, "timeout", time.Second, "give up on a deal after this `TIME`")
	flags.IntVar(&b.jobs, "jobs", 1, "solve `N` deals at once")
	flags.BoolVar(&b.blind, "blind", false, "have the house player play, without seeing the face-down cards")
	flags.StringVar(&strength, "strength", "hard", "with --blind, play at this `LEVEL`: easy, fair or hard")
	return cmd
}

// namedRules returns a game's rules. A draw of 0 is its default.
func namedRules(game string, draw int) (engine.Rules, error) {
	switch strings.ToLower(game) {
	case "classic":
		return engine.Classic(5), nil
	case "standard":
		return engine.Standard(max(draw, 1)), nil
	case "vegas":
		return engine.Vegas(max(draw, 1)), nil
	}
	return engine.Rules{}, fmt.Errorf("there are no rules called %q: give --rules classic, standard or vegas", game)
}

func namedStrength(name string) (solver.Strength, error) {
	switch strings.ToLower(name) {
	case "easy":
		return solver.Easy, nil
	case "fair":
		return solver.Fair, nil
	case "hard":
		return solver.Hard, nil
	}
	return 0, fmt.Errorf("there is no strength called %q: give --strength easy, fair or hard", name)
}

// newSolveBar returns a progress bar, which shows only on a terminal.
func newSolveBar(stderr io.Writer, in io.Reader) (*progressbar.ProgressBar, error) {
	if file, ok := stderr.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return progressbar.NewOptions(-1, progressbar.OptionSetVisibility(false),
			progressbar.OptionSetWriter(io.Discard), progressbar.OptionSetSpinnerChangeInterval(0)), nil
	}
	total, err := countDeals(in)
	if err != nil {
		return nil, err
	}
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription("solving"),
		progressbar.OptionShowCount(),
		progressbar.OptionSetTheme(progressbar.ThemeASCII),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	), nil
}

// countDeals returns -1 unless the input is a file that can be read twice.
func countDeals(in io.Reader) (int, error) {
	file, ok := in.(*os.File)
	if !ok || !isRegular(file) {
		return -1, nil
	}
	start, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return -1, nil //nolint:nilerr // the deals can still be read once
	}
	count := 0
	for range dealfile.Lines(file) { // bad lines count too, and are reported later
		count++
	}
	if _, err := file.Seek(start, io.SeekStart); err != nil {
		return 0, fmt.Errorf("cannot read the deals again after counting them: %w", err)
	}
	return count, nil
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}
