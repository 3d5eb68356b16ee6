package main

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"soldoor/door"
)

func newBackupCommand(in *installation) *cobra.Command {
	var keep int
	cmd := in.choreCommand("backup FILE|FOLDER", "Copy the database to a new file, while the game is running too", takes(1, 1),
		func(cmd *cobra.Command, d *door.Door, args []string) error {
			to, keeps := args[0], cmd.Flags().Changed("keep")
			if keeps && keep < 1 {
				return errors.New("--keep takes a number from 1; leave it out to keep every backup")
			}
			if info, err := os.Stat(to); keeps || err == nil && info.IsDir() || to != "" && os.IsPathSeparator(to[len(to)-1]) {
				return d.BackupDated(cmd.OutOrStdout(), to, keep)
			}
			return confirm(cmd, d.Backup(to), "Wrote "+to+".")
		})
	cmd.Long = cmd.Short + ". In a FOLDER the copy is named by its date."
	cmd.Flags().IntVar(&keep, "keep", 0, "remove the oldest dated copies in FOLDER, to leave `N`")
	return cmd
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
