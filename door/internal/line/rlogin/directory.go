package rlogin

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"soldoor/door/internal/testbuild"
)

const (
	lookUpTime = 3 * time.Second
	// answerLife is how long an answer or a failure stands, however many call meanwhile.
	answerLife = 30 * time.Second
)

// A Directory knows where some host names are. It never asks for an address's name, which
// would be the caller's own word. It is safe for concurrent use.
type Directory struct {
	names    []string
	resolver *net.Resolver
	now      func() time.Time
	log      *slog.Logger

	mu     sync.Mutex
	latest map[string]*lookUp
}

// An Answer is where a name is, or why that is not known.
type Answer struct {
	Name      string
	Addresses []netip.Addr
	Fault     string
}

// A lookUp has its Answer once done is closed.
type lookUp struct {
	Answer
	done    chan struct{}
	begun   time.Time
	doubted bool // the one before it failed
}

// NewDirectory returns one that has looked nothing up yet.
func NewDirectory(names []string, resolver *net.Resolver, now func() time.Time, log *slog.Logger) *Directory {
	return &Directory{names: names, resolver: resolver, now: now, log: log, latest: map[string]*lookUp{}}
}

// current returns a look-up of each name, and begins those that are due.
func (d *Directory) current() []*lookUp {
	d.mu.Lock()
	defer d.mu.Unlock()
	all, now := make([]*lookUp, len(d.names)), d.now()
	for i, name := range d.names {
		last := d.latest[name]
		if last == nil || last.isDone() && now.Sub(last.begun) >= answerLife {
			var before Answer
			if last != nil {
				before = last.Answer
			}
			d.latest[name] = &lookUp{done: make(chan struct{}), begun: now, doubted: before.Fault != ""}
			go d.run(d.latest[name], name, before)
		}
		all[i] = d.latest[name]
	}
	return all
}

// run logs only what has changed, so that callers cannot fill the log.
func (d *Directory) run(l *lookUp, name string, before Answer) {
	defer close(l.done)
	l.Answer = d.ask(name)
	switch {
	case l.Fault != "" && l.Fault != before.Fault:
		d.log.Warn("a name in rlogin.allow cannot be looked up, so its calls are refused",
			"name", name, "cause", l.Fault)
	case l.Fault == "" && !slices.Equal(l.Addresses, before.Addresses):
		d.log.Info("a name in rlogin.allow was looked up", "name", name, "addresses", l.Addresses)
	}
}

func (d *Directory) ask(name string) Answer {
	ctx, cancel := context.WithTimeout(context.Background(), testbuild.Names.Of(lookUpTime))
	defer cancel()
	addresses, err := d.resolver.LookupNetIP(ctx, "ip", name)
	if err != nil {
		return Answer{Name: name, Fault: faultIn(err)}
	}
	for i, address := range addresses {
		addresses[i] = address.Unmap().WithZone("")
	}
	slices.SortFunc(addresses, netip.Addr.Compare)
	return Answer{Name: name, Addresses: slices.Compact(addresses)}
}

// faultIn leaves out the ports in an error, which differ each time.
func faultIn(err error) string {
	fault, isDNS := errors.AsType[*net.DNSError](err)
	switch {
	case isDNS && fault.IsNotFound:
		return "no such host"
	case isDNS && fault.IsTimeout:
		return "no answer in time"
	}
	return "the name server cannot be reached, or has a fault"
}

func (l *lookUp) isDone() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}

// Answers waits for that of each name.
func (d *Directory) Answers() (answers []Answer) {
	for _, l := range d.current() {
		<-l.done
		answers = append(answers, l.Answer)
	}
	return answers
}

// NamesAt returns the names that are at an address, in their order. If it must wait to know,
// it first calls mayWait. It is not sure if that says no, or ctx ends.
func (d *Directory) NamesAt(ctx context.Context, address netip.Addr, mayWait func() bool) (names []string, sure bool) {
	all := d.current()
	mayWait = sync.OnceValue(mayWait)
	// A name that has been failing holds up only those whom no other accounts for.
	for _, evenDoubted := range []bool{false, true} {
		for _, l := range all {
			if (evenDoubted || !l.doubted) && !l.await(ctx, mayWait) {
				return nil, false
			}
		}
		for _, l := range all {
			if l.isDone() && slices.Contains(l.Addresses, address) {
				names = append(names, l.Name)
			}
		}
		if names != nil {
			break
		}
	}
	return names, true
}

// await reports whether the look-up has ended.
func (l *lookUp) await(ctx context.Context, mayWait func() bool) bool {
	if !l.isDone() && mayWait() {
		select {
		case <-l.done:
		case <-ctx.Done():
		}
	}
	return l.isDone()
}
