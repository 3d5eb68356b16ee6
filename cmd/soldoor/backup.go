package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newBackupCommand(in *installation) *cobra.Command {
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
			return door.BackupDated(cmd.Context(), cmd.OutOrStdout(), in.Options, to, keep)
		}
		return confirm(cmd, door.Backup(cmd.Context(), in.Options, to), "Wrote "+to+".")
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
func newUpkeepCommand(in *installation) *cobra.Command {
	return &cobra.Command{
		Use:    "upkeep JOB",
		Hidden: true,
		Args:   takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return door.Upkeep(cmd.Context(), in.Options, args[0])
		},
	}
}

func newRestoreCommand(in *installation) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore FILE",
		Short: "Put a backup back, keeping the present database beside it",
		Long:  "Check a backup and put it back, keeping the present database beside it. Stop serve first, and let every door end.",
		Args:  takes(1, 1),
	}
	permit := yesFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return door.Restore(cmd.OutOrStdout(), in.Options, args[0], func() error {
			return permit("restoring undoes all play since the backup", "Put it back, and undo all play since?", "nothing was restored")
		})
	}
	return cmd
}
