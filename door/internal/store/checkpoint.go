package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

const (
	// SQLite makes a checkpoint when its log has this many pages. That stops all
	// moves for a moment, so a busy server lets the log grow longer instead.
	fewestLogPages  = 1000
	mostLogPages    = 30_000
	checkpointEvery = 6 * time.Second
	// Syncing the log this often leaves a checkpoint little of it to wait for.
	writesPerSync = 500
	// About 10 MB. A backup of an ordinary database holds back far less.
	heldLogPages = 2500
)

const heldLogWarning = "another program has been reading the database for a long time, so " + FileName +
	"-wal cannot be emptied and will grow until the disk is full; close that program"

// A pace counts writes, each of which adds about one page to the log.
type pace struct {
	since            time.Time
	writes, unsynced int
	logPages         int
	held             bool // the warning has been given
}

// spaceCheckpoints is called after each commit.
func (w *writer) spaceCheckpoints(writes int) {
	p := &w.pace
	p.unsynced += writes
	if p.unsynced >= writesPerSync {
		p.unsynced = 0
		w.syncer.hurry()
	}
	p.writes += writes
	elapsed := time.Since(p.since)
	if elapsed < time.Second && p.writes < p.logPages/2 {
		return
	}
	held := logIsHeld(w.tx.conn, p.logPages)
	if held && !p.held {
		w.warn(heldLogWarning)
	}
	p.held = held
	perSecond := float64(p.writes) / max(elapsed, time.Millisecond).Seconds()
	pages := int(perSecond * checkpointEvery.Seconds())
	pages = min(max(pages, fewestLogPages), mostLogPages)
	p.since = time.Now()
	p.writes = 0
	if pages != p.logPages {
		p.logPages = pages
		// A failure costs only speed, and the next write reports its cause.
		_, _ = w.tx.conn.ExecContext(context.Background(), fmt.Sprintf("PRAGMA wal_autocheckpoint = %d", pages))
	}
}

// OnWarning names who hears of trouble that fails no write. It must be called
// before the first write.
func (s *Store) OnWarning(warn func(string)) { s.writer.warn = warn }

type logState struct {
	Busy         bool
	Pages        int `db:"log"`
	Checkpointed int
}

// logIsHeld reports whether a reader keeps far more pages in the log than usual.
func logIsHeld(conn *sql.Conn, usual int) bool {
	// NOOP only counts. PASSIVE proves that a checkpoint is not merely due.
	for _, mode := range []string{"NOOP", "PASSIVE"} {
		log, err := one[logState](connQuerier{conn}, "PRAGMA wal_checkpoint("+mode+")")
		if err != nil || log.Busy || log.Pages-log.Checkpointed < usual+heldLogPages {
			return false
		}
	}
	return true
}
