package cli

import (
	"errors"
	"fmt"
	"os"
	"time"

	"soldoor/door/internal/installation"
	"soldoor/door/internal/store"

	"github.com/spf13/cobra"
)

func newBackupCommand(p *program) *cobra.Command {
	var keep int
	cmd := &cobra.Command{
		Use:   "backup FILE|FOLDER",
		Short: "Copy the database to a new file, while the game is running too",
		Args:  takes(1, 1),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		to, keeps := args[0], cmd.Flags().Changed("keep")
		if keeps && keep < 1 {
			return errors.New("--keep takes a number from 1; leave it out to keep every backup")
		}
		if keeps || namesFolder(to) {
			done, err := installation.BackupDated(cmd.Context(), p.options, to, keep)
			printRotation(cmd.OutOrStdout(), done)
			return err
		}
		return confirm(cmd, installation.Backup(cmd.Context(), p.options, to), "Wrote "+to+".")
	}
	cmd.Long = cmd.Short + ". In a FOLDER the copy is named by its date."
	cmd.Flags().IntVar(&keep, "keep", 0, "remove the oldest dated copies in FOLDER, to leave `N`")
	return cmd
}

func namesFolder(path string) bool {
	if path != "" && os.IsPathSeparator(path[len(path)-1]) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// newUpkeepCommand is what a door starts for work that takes longer than a call.
func newUpkeepCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:    "upkeep JOB",
		Hidden: true,
		Args:   takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return installation.Upkeep(cmd.Context(), p.options, args[0])
		},
	}
}

func newRestoreCommand(p *program) *cobra.Command {
	return withYes(&cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup back, keeping the present database beside it",
		Long: "Check a backup and put it back, keeping the present database beside it. " +
			"Stop serve first, and let every door end.",
		Args: takes(1, 1),
		RunE: p.restore,
	})
}

func (p *program) restore(cmd *cobra.Command, args []string) error {
	out, file := cmd.OutOrStdout(), args[0]
	return installation.Restore(p.options, file, installation.RestoreSteps{
		Waiting: func() { fmt.Fprintln(out, "Waiting for a backup, an upgrade or another restore to end.") },
		Confirm: func(found *store.Restoration, zone *time.Location) error {
			printRestoration(out, file, found, zone)
			return askFirst(cmd, warning{
				risk:     "restoring undoes all play since the backup",
				question: "Put it back, and undo all play since?",
				ifNo:     "nothing was restored",
			})
		},
		Replaced: func(kept string, carried store.Carried) { printRestored(out, file, kept, carried) },
	})
}
