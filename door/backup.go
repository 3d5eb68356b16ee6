package door

import (
	"errors"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// Backup writes a consistent copy of the database to a new file, while play goes on.
func (d *Door) Backup(file string) error { return d.admin.Backup(file) }

// BackupDated is like Backup, but names the file itself, in a folder that it makes
// if need be. With keep above 0 it then removes the oldest of this installation's
// dated backups there, to leave so many. It tells w of each file.
func (d *Door) BackupDated(w io.Writer, folder string, keep int) error {
	rotation, err := d.admin.BackupDated(folder, keep)
	admin.PrintRotation(w, rotation)
	return err
}

// Restore puts a backup in place of an installation's database, which may be
// damaged or missing, and keeps that beside it. Nothing may have it open, a [Door]
// included. Once the backup is checked and described to w, confirm is called, unless
// it is nil; an error from it is returned, with nothing changed.
func Restore(w io.Writer, opts Options, file string, confirm func() error) error {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return err
	}
	restoration, err := store.PrepareRestore(cfg.Data, file)
	if err != nil {
		return err
	}
	defer restoration.Close()
	if admin.PrintRestoration(w, file, restoration, cfg.Location); confirm != nil {
		if err := confirm(); err != nil {
			return err
		}
	}
	kept, err := restoration.Apply()
	if err != nil {
		return err
	}
	admin.PrintRestored(w, file, kept)
	opts.Existing = true
	d, err := Open(opts)
	if err != nil {
		return err
	}
	return errors.Join(d.admin.Restored(file, kept), d.Close())
}
