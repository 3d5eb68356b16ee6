package admin

import (
	"fmt"
	"sync"

	"soldoor/door/internal/presence"
)

// Reload has the running servers read their settings again. With an error it
// still returns those that have.
func (a *Admin) Reload() (done []presence.Reloaded, err error) {
	answers, err := presence.Reload(a.Store)
	for _, r := range answers {
		if r.Fault == "" {
			done = append(done, r)
		} else {
			err = fmt.Errorf("serve keeps its old settings: %s", r.Fault)
		}
	}
	return done, err
}

// reading keeps older settings from replacing newer.
var reading sync.Mutex

// ReadSettings is the server's side of Reload.
func (a *Admin) ReadSettings() presence.Reloaded {
	reading.Lock()
	defer reading.Unlock()
	next, applied, restart, err := a.Settings.Config().Reload(a.DataFlag)
	if err != nil {
		a.Log.Error("settings not reloaded", "cause", err)
		return presence.Reloaded{Fault: err.Error()}
	}
	a.Settings.Replace(&next)
	a.Bulletins.Changed()
	a.Log.Info("sysop reloaded the settings", "changed", applied, "need_restart", restart)
	for _, warning := range next.Warnings() {
		a.Log.Warn(warning)
	}
	return presence.Reloaded{File: next.File, Applied: applied, Restart: restart}
}
