package backup

import (
	"context"
	"fmt"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

// A lock is held through an upgrade, a daily backup or a restore. The system frees it
// when its process dies, so its file, which stays, means nothing.
type lock struct{ file *flock.Flock }

func lockOf(data string) lock {
	return lock{file: flock.New(filepath.Join(data, "soldoor.lock"), flock.SetPermissions(0o660))}
}

func (l lock) try() (taken bool, err error) {
	if taken, err = l.file.TryLock(); err != nil {
		const cure = "give this user write access to the data folder and its files"
		return false, fmt.Errorf("cannot lock %s (%w): %s", l.file.Path(), files.Reason(err), cure)
	}
	owner.Give(filepath.Dir(l.file.Path()), l.file.Path())
	return taken, nil
}

// take calls waiting first, if another process has the lock.
func (l lock) take(ctx context.Context, waiting func()) error {
	if taken, err := l.try(); taken || err != nil {
		return err
	}
	waiting()
	_, err := l.file.TryLockContext(ctx, 50*time.Millisecond)
	return err
}

func (l lock) release() { _ = l.file.Close() }

// HoldOff waits for any upgrade or daily backup in a data folder to end, and keeps
// others from starting until release is called. It calls waiting if there is one.
func HoldOff(ctx context.Context, data string, waiting func()) (release func(), err error) {
	l := lockOf(data)
	return l.release, l.take(ctx, waiting)
}
