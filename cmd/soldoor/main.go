// Soldoor is Klondike solitaire as a BBS door, a web, telnet and SSH server, and a
// terminal game. Run "soldoor help" for its commands.
package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func main() {
	program, _ := os.Executable() // without it, a door does all its work itself
	os.Exit(run(door.Options{Release: versionName(), Progress: os.Stderr, Program: program}))
}

// run executes the command line and returns the exit status.
func run(opts door.Options) int {
	if err := newRootCommand(&installation{opts}).ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, "soldoor:", err)
		return 1
	}
	return 0
}

func newRootCommand(in *installation) *cobra.Command {
	// Windows BBSes start doors from a graphical program, which is no mistake.
	cobra.MousetrapHelpText = ""
	root := &cobra.Command{
		Use:               "soldoor",
		Short:             "Klondike solitaire for BBSes, browsers, telnet, SSH and this terminal",
		Version:           versionName(),
		Args:              onlySubcommands,
		RunE:              func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetVersionTemplate("soldoor {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.SetHelpCommand(newHelpCommand())
	root.PersistentFlags().StringVar(&in.ConfigFile, "config", "", "read settings from `FILE` (default: sysop.toml here or beside the program)")
	root.PersistentFlags().StringVar(&in.DataDir, "data", "", "keep the database in `DIR`")
	root.AddCommand(
		newServeCommand(in), newDoorCommand(in), newPlayCommand(in),
		newCheckCommand(in), newInitCommand(),
		newWhoCommand(in), newSayCommand(in), newKickCommand(in), newCloseCommand(in), newOpenCommand(in), newReloadCommand(in),
		newNewsCommand(in), newScoresCommand(in), newReplayCommand(in), newTournamentCommand(in), newLeagueCommand(in),
		newPlayersCommand(in), newBackupCommand(in), newRestoreCommand(in), newUpkeepCommand(in),
		newDealCommand(), newSolveCommand(), newVersionCommand(),
	)
	return root
}

// An installation is what --config and --data name.
type installation struct{ door.Options }

// with opens the installation for the length of use.
func (in *installation) with(use func(*door.Door) error) error {
	d, err := door.Open(in.Options)
	if err != nil {
		return err
	}
	if err := use(d); err != nil {
		d.Close()
		return err
	}
	return d.Close()
}

// chore is like with, for a command that is pointless on a new installation.
func (in *installation) chore(use func(*door.Door) error) error {
	in.Existing = !in.Named
	return in.with(use)
}

// choreCommand makes a command that works on an installation that is there already.
func (in *installation) choreCommand(use, short string, args cobra.PositionalArgs, run func(*cobra.Command, *door.Door, []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: short, Args: args, RunE: func(cmd *cobra.Command, args []string) error {
		return in.chore(func(d *door.Door) error { return run(cmd, d, args) })
	}}
}

// evenIfNew lets a chore come before the first call, where the settings or --data say
// which installation is meant.
func (in *installation) evenIfNew(cmd *cobra.Command) *cobra.Command {
	cmd.PreRun = func(*cobra.Command, []string) { in.Named = true }
	return cmd
}
