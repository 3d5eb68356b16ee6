package bulletin

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/testbuild"
)

const (
	// settle keeps a rewrite out of the way of the screen that caused it.
	settle = time.Second
	// rest follows each rewrite, so that a flood of results costs little.
	rest = 4 * time.Second
	// retry is the wait after a failure.
	retry = time.Minute
	// longestSleep bounds how late a new day is seen when the clock has been
	// set, or the machine has slept.
	longestSleep = time.Hour
	// closeLimit lets a door be gone within a second of a hang-up.
	closeLimit = 400 * time.Millisecond
)

// A Keeper rewrites the bulletins in the background, after a change and at
// midnight. Any number of nodes may keep the same folder.
type Keeper struct {
	games *play.Service
	read  func() (edition, error)
	log   *slog.Logger

	changed       chan struct{}
	closing, done chan struct{}
	closeOnce     sync.Once
	lastFailure   string // used by run alone
}

// Keep starts a Keeper, which must be closed.
func Keep(games *play.Service, events *event.Service, latest *news.Service, leagues *league.Service, log *slog.Logger) *Keeper {
	return keep(games, func() (edition, error) { return readEdition(games, events, latest, leagues, log) }, log)
}

func keep(games *play.Service, read func() (edition, error), log *slog.Logger) *Keeper {
	k := &Keeper{
		games: games, read: read, log: log,
		changed: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}),
	}
	go k.run(games.Today())
	return k
}

// Changed says that the bulletins may be out of date. It never blocks.
func (k *Keeper) Changed() {
	select {
	case k.changed <- struct{}{}:
	default:
	}
}

// Close writes what is still owed.
func (k *Keeper) Close() {
	k.closeOnce.Do(func() { close(k.closing) })
	<-k.done
}

// CloseInHaste is for a process that must exit: if writing takes too long, it
// leaves the rest to the next call.
func (k *Keeper) CloseInHaste() {
	k.closeOnce.Do(func() { close(k.closing) })
	select {
	case <-k.done:
	case <-time.After(closeLimit):
	}
}

// Write brings the bulletins up to date before it returns.
//
// There is no lock, so this node may have put old figures over another's newer
// ones. Whoever writes therefore reads the boards again afterwards, and so the
// last to write a file has always seen that it is right.
func (k *Keeper) Write() error {
	const rounds = 2
	dir := k.games.Config().Bulletins.Dir
	var written []file
	for round := 0; ; round++ {
		boards, err := k.read()
		if err != nil {
			return fmt.Errorf("cannot read the boards for the bulletins: %w", err)
		}
		if boards.league.Removed {
			k.WithdrawLeague()
		}
		page, err := boards.html(false)
		if err != nil {
			return err
		}
		files := append(boards.files(), file{"scores.html", string(page)})
		if slices.Equal(files, written) {
			return nil
		}
		if round == rounds {
			k.Changed()
			return nil
		}
		wrote, err := publish(dir, files)
		if err != nil {
			return fmt.Errorf("cannot write bulletins to %s (%w): give this user write access and room there, or set dir under [bulletins]", dir, err)
		}
		if !wrote {
			return nil
		}
		written = files
	}
}

func (k *Keeper) run(day game.Day) {
	defer close(k.done)
	for k.awaitChange(day) {
		k.sleep(testbuild.Bulletins.Of(settle))
		k.takeChange()
		day = k.games.Today()
		if k.writeAndLog() {
			k.sleep(testbuild.Bulletins.Of(rest))
		} else if k.sleep(retry) {
			k.Changed()
		}
	}
}

// awaitChange returns false once the Keeper is closed and owes nothing.
func (k *Keeper) awaitChange(day game.Day) bool {
	for k.games.Today() == day {
		select {
		case <-k.changed:
			return true
		case <-k.closing:
			return k.takeChange()
		case <-time.After(min(k.games.UntilTomorrow(), longestSleep)):
		}
	}
	return true
}

func (k *Keeper) takeChange() bool {
	select {
	case <-k.changed:
		return true
	default:
		return false
	}
}

// sleep returns false at once if the Keeper is closing.
func (k *Keeper) sleep(d time.Duration) bool {
	select {
	case <-k.closing:
		return false
	case <-time.After(d):
		return true
	}
}

// writeAndLog logs a failure once, however long it lasts.
func (k *Keeper) writeAndLog() (ok bool) {
	defer func() {
		if p := recover(); p != nil {
			k.log.Error("panic", "cause", p, "stack", string(debug.Stack()))
		}
	}()
	failure := ""
	if err := k.Write(); err != nil {
		failure = err.Error()
	}
	if failure != "" && failure != k.lastFailure {
		k.log.Error("bulletins not written", "cause", failure)
	}
	k.lastFailure = failure
	return failure == ""
}
