package server

import (
	"container/list"
	"net/netip"
	"sync"
	"sync/atomic"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
)

// keptDescriptors are never given to callers, so that the database, the log and
// a refusal always have some.
const keptDescriptors = 40 + mostArriving + mostLingering

// A gate counts callers from the moment that they connect.
type gate struct {
	// descriptors counts the connections of this gate and of any beside it.
	descriptors *atomic.Int64
	// forProxies means that a proxy comes in under its own address, for many callers.
	forProxies bool

	mu       sync.Mutex
	limits   func() config.Limits
	open     int // connections, with those that have made room and are still closing
	closing  int
	byOrigin map[netip.Prefix]int
	unused   list.List // of the *place that can make room, oldest first
}

// A place is one connection's share of the limits.
type place struct {
	addr     netip.Addr
	makeRoom func()
	inUnused *list.Element
	closing  bool
}

func newGate(limits func() config.Limits) *gate {
	return &gate{descriptors: new(atomic.Int64), limits: limits, byOrigin: map[netip.Prefix]int{}}
}

// enter gives a caller a place, which they must leave, or refuses them. Until
// keep is called, a full gate may take the place back by calling makeRoom.
func (g *gate) enter(from netip.Addr, allow []netip.Prefix, makeRoom func()) (*place, *refusal) {
	limits := g.limits()
	if line.Within(limits.Blocked, from) {
		return nil, blocked
	}
	if allow != nil && !line.Within(allow, from) {
		return nil, notAllowed
	}
	if !from.IsValid() {
		from = netip.IPv6Loopback() // a pipe or a Unix socket, and so from this machine
	}
	gateway := allow != nil || from.IsLoopback() || g.forProxies && line.Within(limits.Proxies, from)
	origin, descriptors := line.Origin(from), openFileLimit()-keptDescriptors
	g.mu.Lock()
	defer g.mu.Unlock()
	// Room is made last, so that nobody loses a place to one who is then refused.
	switch {
	case !gateway && g.byOrigin[origin] >= limits.PerAddress:
		return nil, tooManyFrom
	case g.descriptors.Load() >= int64(descriptors):
		return nil, noDescriptors
	case g.open-g.closing < limits.Callers:
	case g.unused.Len() == 0:
		return nil, full
	default:
		oldest := g.unused.Remove(g.unused.Front()).(*place)
		oldest.closing = true
		g.closing++
		oldest.makeRoom()
	}
	p := &place{addr: from, makeRoom: makeRoom}
	p.inUnused = g.unused.PushBack(p)
	g.open++
	g.descriptors.Add(1)
	g.byOrigin[origin]++
	return p, nil
}

// keep makes a place safe from newcomers.
func (g *gate) keep(p *place) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unused.Remove(p.inUnused)
}

func (g *gate) leave(p *place) {
	origin := line.Origin(p.addr)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unused.Remove(p.inUnused)
	g.descriptors.Add(-1)
	g.open--
	if p.closing {
		g.closing--
	}
	g.byOrigin[origin]--
	if g.byOrigin[origin] == 0 {
		delete(g.byOrigin, origin)
	}
}
