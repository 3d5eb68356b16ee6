package admin

import (
	"log/slog"
	"path/filepath"

	"soldoor/door/internal/store"
)

// Backup writes a consistent copy of the database to a new file.
func Backup(db *store.Store, log *slog.Logger, file string) error {
	// SQLite would read a relative name that starts with "file:" as a URI.
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if err := db.Backup(file); err != nil {
		return err
	}
	log.Info("sysop made a backup", "file", file)
	return nil
}
