package admin

import (
	"fmt"
	"os"
	"slices"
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
	Config   config.Config
	Deals    int
	Drop     *dropfile.File // nil if none was named
	Backups  backup.Status
	Warnings []string
	// DataFault is kept apart from Check's error because the rest is still worth showing.
	DataFault error
}

// Check tests an installation and leaves nothing behind. It also reads a drop
// file, if dropFile or $BBSDEV_DRP names one. An error comes with the warnings so far.
func Check(cfg config.Config, dropFile string, now time.Time) (c Checkup, err error) {
	if c.Deals, err = cfg.DealFile.Check(); err != nil {
		return c, err
	}
	c.Config, c.Warnings = cfg, append(cfg.Warnings(), art.Warnings(cfg.Art.Dir)...)
	if first, found := cfg.DealFile.Consecutive(); found {
		c.Warnings = append(c.Warnings, fmt.Sprintf(`deal_file has consecutive numbers from %d, so a player who sees one deal can work out the rest; fill it from "soldoor deal --random --count %d"`, first, c.Deals))
	}
	if c.DataFault = checkDataFolder(cfg.Data); c.DataFault == nil {
		if _, err := writableFolder(cfg.Bulletins.Dir); err != nil {
			c.Warnings = append(c.Warnings, fmt.Sprintf("cannot write bulletins to %s (%v); give this user write access to it, or set dir under [bulletins]", cfg.Bulletins.Dir, err))
		}
		var found store.Findings
		found, c.DataFault = store.Check(cfg.Data)
		c.Warnings = slices.Concat(c.Warnings, found.Warnings, presence.Disagreements(&cfg, found.Processes), league.StatusOf(&cfg, found, now).Troubles)
		c.Warnings = append(c.Warnings, bulletin.Warnings(cfg.Bulletins.Dir, found.League.Name != "")...)
		var obstacles []string
		c.Backups, obstacles = checkBackups(&cfg)
		c.Warnings = append(c.Warnings, obstacles...)
		if found.Closed != "" {
			c.Warnings = append(c.Warnings, ClosedWarning(found.Closed))
		}
	}
	if dropFile != "" || os.Getenv("BBSDEV_DRP") != "" {
		drop, err := dropfile.Read(dropFile, now)
		if err != nil {
			return c, err
		}
		c.Drop, c.Warnings = &drop, append(c.Warnings, drop.Warnings...)
	}
	return c, nil
}
