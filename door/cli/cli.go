// Package cli is the soldoor command. Each command reads its flags, calls one operation, and prints the data that
// comes back; the print files hold the text and the JSON.
package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"soldoor/door"
	"soldoor/door/internal/installation"
)

func init() {
	// Windows BBSes start doors from a graphical program, which is no mistake.
	cobra.MousetrapHelpText = ""
}

// Main runs a command line, given without the program's name, and returns its exit status. The flags --config and
// --data overrule what options says.
func Main(args []string, stdout, stderr io.Writer, options door.Options) int {
	executable, _ := os.Executable() // without it, a door does all its work itself
	root := newRootCommand(&program{options: installation.Options{
		ConfigFile: options.ConfigFile,
		DataDir:    options.DataDir,
		Log:        options.Log,
		Now:        options.Now,
		Random:     options.Random,
		Release:    versionName(),
		Progress:   stderr,
		Program:    executable,
	}})
	root.SetArgs(append([]string{}, args...)) // nil would stand for os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	if err := root.ExecuteContext(context.Background()); err != nil {
		fmt.Fprintln(stderr, "soldoor:", err)
		return 1
	}
	return 0
}

func newRootCommand(p *program) *cobra.Command {
	root := &cobra.Command{
		Use:               "soldoor",
		Short:             "Klondike solitaire for BBSes, browsers, telnet, SSH and this terminal",
		Version:           versionName(),
		Args:              onlySubcommands,
		RunE:              showHelp,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.SetVersionTemplate("soldoor {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.SetHelpCommand(newHelpCommand())

	flags, given := root.PersistentFlags(), p.options
	flags.StringVar(&p.options.ConfigFile, "config", given.ConfigFile,
		"read settings from `FILE` (default: sysop.toml here or beside the program)")
	flags.StringVar(&p.options.DataDir, "data", given.DataDir, "keep the database in `DIR`")

	root.AddCommand(newServeCommand(p), newDoorCommand(p), newPlayCommand(p))
	root.AddCommand(newInitCommand(), newCheckCommand(p), newReloadCommand(p), newAdminCommand(p))
	root.AddCommand(newWhoCommand(p), newSayCommand(p), newKickCommand(p), newCloseCommand(p), newOpenCommand(p))
	root.AddCommand(newNewsCommand(p), newScoresCommand(p), newReplayCommand(p))
	root.AddCommand(newTournamentCommand(p), newLeagueCommand(p), newPlayersCommand(p))
	root.AddCommand(newBackupCommand(p), newRestoreCommand(p), newUpkeepCommand(p))
	root.AddCommand(newDealCommand(), newSolveCommand(), newVersionCommand())
	return root
}
