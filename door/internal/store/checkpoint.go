package store

import (
	"context"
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
)

// A pace counts writes, each of which adds about one page to the log.
type pace struct {
	since            time.Time
	writes, unsynced int
	logPages         int
}

// spaceCheckpoints is called after each commit.
func (w *writer) spaceCheckpoints(writes int) {
	p := &w.pace
	if p.unsynced += writes; p.unsynced >= writesPerSync {
		p.unsynced = 0
		w.syncer.hurry()
	}
	p.writes += writes
	elapsed := time.Since(p.since)
	if elapsed < time.Second && p.writes < p.logPages/2 {
		return
	}
	pages := max(fewestLogPages, int(float64(p.writes)*checkpointEvery.Seconds()/max(elapsed, time.Millisecond).Seconds()))
	pages = min(pages, mostLogPages)
	p.since, p.writes = time.Now(), 0
	if pages != p.logPages {
		p.logPages = pages
		// A failure costs only speed, and the next write reports its cause.
		_, _ = w.tx.conn.ExecContext(context.Background(), fmt.Sprintf("PRAGMA wal_autocheckpoint = %d", pages))
	}
}
