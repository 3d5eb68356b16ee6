package admin

import (
	"cmp"
	"crypto/x509"
	"fmt"
	"os"
	"time"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line/dropfile"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/store"
)

// A Checkup is what Check has found.
type Checkup struct {
	Config  config.Config
	Deals   int
	Drop    *dropfile.File // nil if none was named
	Backups backup.Status
	// Certificate is the web port's, if there is one yet.
	Certificate *x509.Certificate
	Warnings    []string
	// DataFault is kept apart from Check's error because the rest is still worth showing.
	DataFault error
}

// Check tests an installation and leaves nothing behind. It also reads a drop
// file, if dropFile or $BBSDEV_DRP names one. An error comes with the warnings so far.
func Check(cfg config.Config, dropFile string, now time.Time) (c Checkup, err error) {
	if c.Deals, err = cfg.DealFile.Check(); err != nil {
		return c, err
	}
	c.Config = cfg
	c.Warnings = append(cfg.Warnings(), art.Warnings(cfg.Art.Dir)...)
	if err := c.checkCertificate(now); err != nil {
		return c, err
	}
	c.DataFault = checkDataFolder(cfg.Data)
	if c.DataFault == nil {
		c.checkData(now)
	}
	if dropFile == "" && os.Getenv("BBSDEV_DRP") == "" {
		return c, nil
	}
	drop, err := dropfile.Read(dropFile, now)
	if err != nil {
		return c, err
	}
	c.Drop = &drop
	c.warn(drop.Warnings...)
	return c, nil
}

// Troubles returns all that [Check] finds wrong with the installation, and with its settings as they
// are now written.
func (a *Admin) Troubles() []string {
	cfg, err := config.Load(a.Settings.Config().File, a.Settings.Config().Data)
	if err != nil {
		return []string{err.Error()}
	}
	found, err := Check(cfg, "", a.Clock.Now())
	if fault := cmp.Or(err, found.DataFault); fault != nil {
		return append([]string{fault.Error()}, found.Warnings...)
	}
	return found.Warnings
}

func (c *Checkup) warn(warnings ...string) { c.Warnings = append(c.Warnings, warnings...) }

// checkData looks at the database, and at all that is made from it.
func (c *Checkup) checkData(now time.Time) {
	cfg := &c.Config
	if _, err := writableFolder(cfg.Bulletins.Dir); err != nil {
		const cure = "give this user write access to it, or set dir under [bulletins]"
		c.warn(fmt.Sprintf("cannot write bulletins to %s (%v); %s", cfg.Bulletins.Dir, err, cure))
	}
	found, fault := store.Check(cfg.Data)
	c.DataFault = fault
	c.warn(found.Warnings...)
	c.warn(presence.Disagreements(cfg, found.Processes)...)
	if !found.LeagueUnread {
		c.warn(league.StatusOf(cfg, found, now).Troubles...)
	}
	c.warn(bulletin.Warnings(cfg.Bulletins.Dir, found.League.Name != "")...)
	c.checkRLogin(found.Realms, now)
	backups, obstacles := checkBackups(cfg)
	c.Backups = backups
	c.warn(obstacles...)
	if found.Closed != "" {
		c.warn(ClosedWarning(found.Closed))
	}
}
