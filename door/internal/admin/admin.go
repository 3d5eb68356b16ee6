// Package admin is the sysop's operations. Each returns data, and prints nothing.
package admin

import (
	"fmt"
	"log/slog"

	"soldoor/door/internal/account"
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
)

// An Admin works on an open installation.
type Admin struct {
	Store     *store.Store
	Clock     clock.Clock
	Settings  *settings.Settings
	Games     *play.Service
	Events    *event.Service
	Accounts  *account.Service
	Bulletins *bulletin.Keeper
	News      *news.Service
	League    *league.Service
	Log       *slog.Logger
	DataFlag  string // the folder that overrides the settings' own, if any
}

// LoggingTo returns the same operations with another log, such as one that says who does them.
func (a Admin) LoggingTo(log *slog.Logger) *Admin {
	a.Log = log
	return &a
}

// republish follows a change that the sysop has made to the boards.
func (a *Admin) republish() error {
	if err := a.Bulletins.Write(); err != nil {
		a.Log.Error("bulletins not written", "cause", err)
		return fmt.Errorf("the change is saved, but soldoor %w", err)
	}
	return nil
}
