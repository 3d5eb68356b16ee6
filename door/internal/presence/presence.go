// Package presence lets the processes on one database hear of each other. Each
// says which calls it has, and hands those calls the notices that are for them.
//
// No call waits for it: a call only notes what has changed, and the process
// writes that, and reads the notices, once for all of them.
package presence

import (
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

const (
	readEvery = 500 * time.Millisecond
	// Two beats may be missed before the process is taken for dead.
	beatEvery = store.ProcessExpiry / 3
)

// A Process is this one, as the others see it. It is safe for concurrent use,
// and they see nothing of it until it has a call or serves.
type Process struct {
	id       int64
	store    *store.Store
	settings func() *config.Config
	log      *slog.Logger

	start   sync.Once
	running sync.WaitGroup
	stop    func()
	stopped chan struct{}
	toWrite chan struct{}
	reload  atomic.Pointer[func() Reloaded] // set if it serves
	warned  map[string]bool                 // for keepWriting, once it runs
	writing sync.Mutex                      // lest an older state be written over a newer

	mu      sync.Mutex
	calls   map[int64]*Call
	changed map[int64]bool // the calls that the database has wrong
}

// New returns a Process, which must be closed before its store.
func New(db *store.Store, settings func() *config.Config, log *slog.Logger) *Process {
	p := &Process{
		id:       newID(),
		store:    db,
		settings: settings,
		log:      log,
		stopped:  make(chan struct{}),
		toWrite:  make(chan struct{}, 1),
		warned:   map[string]bool{},
		calls:    map[int64]*Call{},
		changed:  map[int64]bool{},
	}
	p.stop = sync.OnceFunc(func() { close(p.stopped) })
	return p
}

// newID is random so that nobody has to wait for the database to give one.
func newID() int64 { return 1 + rand.Int64N(1<<62) }

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func (p *Process) run() {
	p.start.Do(func() {
		// After a failure it reads from the first, and passes over what is stale.
		last, _ := p.store.Notices.Last()
		since := time.Now()
		// Beside the call's own reads, this would cost a door another connection.
		p.lookAround()
		p.running.Go(func() { p.keepReading(last, since) })
		p.running.Go(p.keepWriting)
	})
}

// Close takes the process off the list.
func (p *Process) Close() {
	p.stop()
	p.running.Wait()
}

func (p *Process) keepWriting() {
	beat := time.NewTicker(beatEvery)
	defer beat.Stop()
	for {
		if err := p.write(); err != nil {
			p.warnOnce("the list of who is on is out of date: " + err.Error())
		}
		select {
		case <-p.toWrite:
		case <-beat.C:
			p.lookAround()
		case <-p.stopped:
			_ = p.store.Presence.RemoveProcess(p.id) // or else it expires
			return
		}
	}
}

func (p *Process) warnOnce(warning string) {
	if !p.warned[warning] {
		p.warned[warning] = true
		p.log.Warn(warning)
	}
}

// write keeps what it could not write for the next beat.
func (p *Process) write() error {
	p.writing.Lock()
	defer p.writing.Unlock()
	cfg := p.settings()
	self := store.Process{ID: p.id, Serves: p.reload.Load() != nil, Zone: zone(cfg), DealFile: string(cfg.DealFile)}
	changed, ended := p.takeChanges()
	err := p.store.Presence.Beat(self, changed, ended)
	if err != nil {
		p.keepChanges(changed, ended)
	}
	return err
}

func (p *Process) takeChanges() (changed []store.Call, ended []int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for id := range p.changed {
		if c := p.calls[id]; c != nil {
			changed = append(changed, c.row)
		} else {
			ended = append(ended, id)
		}
	}
	p.changed = map[int64]bool{}
	return changed, ended
}

func (p *Process) keepChanges(changed []store.Call, ended []int64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, c := range changed {
		p.changed[c.ID] = true
	}
	for _, id := range ended {
		p.changed[id] = true
	}
}
