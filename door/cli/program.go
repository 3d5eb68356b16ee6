package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/installation"
)

// A program is one run of the command line, on the installation that --config and --data name.
type program struct{ options installation.Options }

// An action is the body of a command.
type action = func(cmd *cobra.Command, args []string) error

// A chore is an action that needs the installation open.
type chore func(cmd *cobra.Command, sysop *admin.Admin, args []string) error

// with opens the installation for the length of use.
func (p *program) with(purpose installation.Purpose, use func(*installation.Installation) error) error {
	in, err := installation.Open(p.options, purpose)
	if err != nil {
		return err
	}
	if err := use(in); err != nil {
		in.Close()
		return err
	}
	return in.Close()
}

func (p *program) choreFor(purpose installation.Purpose, do chore) action {
	return func(cmd *cobra.Command, args []string) error {
		return p.with(purpose, func(in *installation.Installation) error { return do(cmd, in.Admin, args) })
	}
}

// chore does one on an installation that is there already.
func (p *program) chore(do chore) action { return p.choreFor(installation.ForChore, do) }

// firstChore does one that may come before the first call.
func (p *program) firstChore(do chore) action { return p.choreFor(installation.ForFirstChore, do) }

// dataChore does one that needs only the data folder.
func (p *program) dataChore(do chore) action { return p.choreFor(installation.ForDataAlone, do) }

// confirm prints what was done, unless err says that it was not.
func confirm(cmd *cobra.Command, err error, done string) error {
	if err == nil {
		fmt.Fprintln(cmd.OutOrStdout(), done)
	}
	return err
}
