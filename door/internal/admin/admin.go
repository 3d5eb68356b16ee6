// Package admin is the sysop's operations. Each returns data, and only the
// print files turn that into text or JSON.
package admin

import (
	"fmt"
	"log/slog"
	"path/filepath"

	"soldoor/door/internal/account"
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

// An Admin works on an open installation.
type Admin struct {
	Store     *store.Store
	Games     *play.Service
	Accounts  *account.Service
	Bulletins *bulletin.Keeper
	Log       *slog.Logger
}

// Backup writes a consistent copy of the database to a new file.
func (a *Admin) Backup(file string) error {
	// SQLite would read a relative name that starts with "file:" as a URI.
	file, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	if err := a.Store.Backup(file); err != nil {
		return err
	}
	a.Log.Info("sysop made a backup", "file", file)
	return nil
}

// republish follows a change that the sysop has made to the boards.
func (a *Admin) republish() error {
	if err := a.Bulletins.Write(); err != nil {
		a.Log.Error("bulletins not written", "cause", err)
		return fmt.Errorf("the change is saved, but soldoor %w", err)
	}
	return nil
}
