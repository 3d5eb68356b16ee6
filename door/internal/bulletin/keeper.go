package bulletin

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"soldoor/door/internal/game"
	"soldoor/door/internal/testbuild"
)

const (
	// settle keeps a rewrite out of the way of the screen that caused it.
	settle = 250 * time.Millisecond
	// rest comes between rewrites after the first few, so that a flood of results costs little.
	rest, firstFew = 5 * time.Second, 3
	// retry is the wait after a failure.
	retry = time.Minute
	// longestSleep bounds how late a new day is seen when the clock has been
	// set, or the machine has slept.
	longestSleep = time.Hour
	// closeLimit lets a door be gone within a second of a hang-up.
	closeLimit = 600 * time.Millisecond
	// quitLimit is the most that a caller who has quit is kept from their BBS.
	quitLimit = 10 * time.Second
	// slowWrite is how long a door that must go waits for all the bulletins, before it turns to the boards alone.
	slowWrite = 150 * time.Millisecond
)

// A Keeper rewrites the bulletins in the background, after a change and at
// midnight. Any number of nodes may keep the same folder.
type Keeper struct {
	from Sources
	read func() (edition, error)

	changed       chan struct{}
	closing, done chan struct{}
	closeOnce     sync.Once
	lastFailure   string   // used by run alone
	toldOf        sync.Map // the paths of others' files that the log has named
}

// Keep starts a Keeper, which must be closed.
func Keep(from Sources) *Keeper { return keep(from, from.readEdition) }

func keep(from Sources, read func() (edition, error)) *Keeper {
	k := &Keeper{
		from:    from,
		read:    read,
		changed: make(chan struct{}, 1),
		closing: make(chan struct{}),
		done:    make(chan struct{}),
	}
	go k.run(from.Clock.Today())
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

// CloseSoon is for a door whose caller has quit, and is waiting to go back to the BBS.
func (k *Keeper) CloseSoon() { k.closeWithin(quitLimit) }

// CloseInHaste is for a door whose caller has hung up.
func (k *Keeper) CloseInHaste() { k.closeWithin(closeLimit) }

// closeWithin leaves to the next call what cannot be written in time. On a large BBS the events take long to read, so
// the boards, where a caller's last result shows, do not wait for them.
func (k *Keeper) closeWithin(limit time.Duration) {
	k.closeOnce.Do(func() { close(k.closing) })
	timeUp := time.After(limit)
	select {
	case <-k.done:
		return
	case <-time.After(slowWrite):
	}
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		if e, err := k.from.readBoards(); err == nil {
			_, _ = k.publish(k.from.Settings.Config().Bulletins.Dir, e.draw(e.boardPages())) // run logs the same faults
		}
		<-k.done
	}()
	select {
	case <-finished:
	case <-timeUp:
	}
}

// Write brings the bulletins up to date before it returns.
//
// There is no lock, so this node may have put old figures over another's newer
// ones. Whoever writes therefore reads the boards again afterwards, and so the
// last to write a file has always seen that it is right.
func (k *Keeper) Write() error {
	const rounds = 2
	dir := k.from.Settings.Config().Bulletins.Dir
	var written []file
	for round := 0; ; round++ {
		boards, err := k.read()
		if err != nil {
			return fmt.Errorf("cannot read the boards for the bulletins: %w", err)
		}
		if boards.league.Removed {
			k.WithdrawLeague()
		}
		page := boards.html(boards.gameAddress)
		files := append(boards.files(), file{name: scoresPage, content: string(page)})
		if slices.Equal(files, written) {
			return nil
		}
		if round == rounds {
			k.Changed()
			return nil
		}
		withdrawAllBut(dir, files)
		wrote, err := k.publish(dir, files)
		if err != nil {
			return fmt.Errorf("cannot write bulletins to %s (%w): "+
				"give this user write access and room there, or set dir under [bulletins]", dir, err)
		}
		if !wrote {
			return nil
		}
		written = files
	}
}

func (k *Keeper) run(day game.Day) {
	defer close(k.done)
	rewrites := rate.NewLimiter(rate.Every(rest), firstFew)
	for k.awaitChange(day) {
		k.sleep(testbuild.Bulletins.Of(max(settle, rewrites.Reserve().Delay())))
		k.takeChange()
		day = k.from.Clock.Today()
		if !k.writeAndLog() && k.sleep(retry) {
			k.Changed()
		}
	}
}

// awaitChange returns false once the Keeper is closed and owes nothing.
func (k *Keeper) awaitChange(day game.Day) bool {
	for k.from.Clock.Today() == day {
		select {
		case <-k.changed:
			return true
		case <-k.closing:
			return k.takeChange()
		case <-time.After(min(k.from.Clock.UntilTomorrow(), longestSleep)):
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
			k.from.Log.Error("panic", "cause", p, "stack", string(debug.Stack()))
		}
	}()
	failure := ""
	if err := k.Write(); err != nil {
		failure = err.Error()
	}
	if failure != "" && failure != k.lastFailure {
		k.from.Log.Error("bulletins not written", "cause", failure)
	}
	k.lastFailure = failure
	return failure == ""
}
