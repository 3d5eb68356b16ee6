package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"soldoor/door/internal/dealfile"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const (
	mostSolveJobs = 256
	// solveBacklog lets the other jobs work ahead while one has a hard deal.
	solveBacklog = 4096
)

// A batch is one run of the solve command.
type batch struct {
	rules   engine.Rules
	timeout time.Duration
	jobs    int

	blind    bool
	strength solver.Strength
}

func (b *batch) validate() error {
	switch {
	case b.timeout <= 0 && !b.blind:
		return fmt.Errorf("--timeout must be more than zero, such as 1s or 200ms, not %v", b.timeout)
	case b.jobs < 1 || b.jobs > mostSolveJobs:
		return fmt.Errorf("--jobs must be from 1 to %d, not %d", mostSolveJobs, b.jobs)
	}
	_, err := engine.NewPosition(b.rules, engine.Numbered(0))
	return err
}

// An answer is a deal's line of output, or why its line of input is no deal.
type answer struct {
	line string
	err  error
}

func (b *batch) run(cmd *cobra.Command, in io.Reader) error {
	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	bar, err := newSolveBar(cmd.ErrOrStderr(), in)
	if err != nil {
		return err
	}
	defer bar.Clear() //nolint:errcheck // A bar that cannot be drawn is no reason to fail.

	pending := make(chan chan answer, solveBacklog)
	go b.start(ctx, in, pending)
	lines, bad := 0, 0
	for next := range pending {
		a := <-next
		if ctx.Err() != nil {
			break
		}
		lines++
		_ = bar.Clear()
		if a.err != nil {
			bad++
			fmt.Fprintln(cmd.ErrOrStderr(), "soldoor:", a.err)
		} else if _, err := io.WriteString(cmd.OutOrStdout(), a.line); err != nil {
			return fmt.Errorf("cannot write the verdicts: %w", err)
		}
		_ = bar.Add(1)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case lines == 0:
		fmt.Fprintln(cmd.ErrOrStderr(), `soldoor: the input holds no deals; "soldoor deal 1" prints one`)
	case bad == 1:
		return errors.New("1 line was not a deal and has no verdict")
	case bad > 1:
		return fmt.Errorf("%d lines were not deals and have no verdict", bad)
	}
	return nil
}

// start sets each deal going as a job comes free, and queues the places where
// their answers will arrive, in the order of the input.
func (b *batch) start(ctx context.Context, in io.Reader, pending chan<- chan answer) {
	defer close(pending)
	running := make(chan struct{}, b.jobs)
	for deal, err := range dealfile.Read(in) {
		done := make(chan answer, 1)
		select {
		case pending <- done:
		case <-ctx.Done():
			return
		}
		if err != nil {
			done <- answer{err: err}
			continue
		}
		running <- struct{}{}
		go func() {
			done <- b.answer(ctx, deal)
			<-running
		}()
	}
}

func (b *batch) answer(ctx context.Context, deal engine.Deal) answer {
	work := b.solve
	if b.blind {
		work = b.playBlind
	}
	began := time.Now()
	outcome, moves, err := work(ctx, deal)
	if err != nil {
		return answer{err: err}
	}
	milliseconds := time.Since(began).Seconds() * 1000
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return answer{line: fmt.Sprintf("%s\t%.3f\t%s\n", outcome, milliseconds, strings.Join(words, " "))}
}

func (b *batch) solve(ctx context.Context, deal engine.Deal) (outcome string, moves []engine.Move, err error) {
	position, err := engine.NewPosition(b.rules, deal)
	if err != nil {
		return "", nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, b.timeout)
	defer cancel()
	result := solver.Solve(ctx, position, math.MaxInt)
	return result.Verdict.String(), result.Moves, nil
}

func (b *batch) playBlind(ctx context.Context, deal engine.Deal) (outcome string, moves []engine.Move, err error) {
	moves, won, err := solver.PlayBlind(ctx, b.rules, deal, b.strength)
	if won {
		return "won", moves, err
	}
	return "lost", moves, err
}
