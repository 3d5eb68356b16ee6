package backup

import (
	"os"
	"os/exec"
	"path/filepath"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// A Job is work on a large database, which takes longer than a call may. A door must be
// gone within a second of a hang-up, so it leaves that to a process of its own.
type Job string

// The jobs, as "soldoor upkeep" takes them.
const (
	UpgradeJob Job = "upgrade"
	DailyJob   Job = "backup"
)

// largeDatabase is a size that a door cannot count on copying before its caller leaves.
const largeDatabase = 4 * megabyte

func isLarge(data string) bool {
	var bytes int64
	for _, name := range []string{store.FileName, store.FileName + "-wal"} {
		if info, err := os.Stat(filepath.Join(data, name)); err == nil {
			bytes += info.Size()
		}
	}
	return bytes > largeDatabase
}

// HandOver starts the soldoor program on the job, and returns a channel that is closed
// when that ends. It returns nil if the job is better done in this process: when the
// database is small, or there is no program to start.
func (j Job) HandOver(program string, cfg *config.Config) (ended <-chan struct{}) {
	if program == "" || !isLarge(cfg.Data) {
		return nil
	}
	cmd := exec.Command(program, "upkeep", string(j), "--config", cfg.File, "--data", cfg.Data)
	// A BBS may empty or remove the node's folder after the call.
	cmd.Dir = filepath.Dir(program)
	cmd.SysProcAttr = detached()
	if cmd.Start() != nil {
		return nil
	}
	done := make(chan struct{})
	go func() {
		_ = cmd.Wait() // it logs its own faults
		close(done)
	}()
	return done
}
