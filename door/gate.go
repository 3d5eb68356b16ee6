package door

import (
	"net/netip"
	"slices"
	"sync"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
)

// A refusal turns a caller away: a few words for the log, and some for them.
type refusal struct{ reason, words string }

var (
	notAllowed    = &refusal{"not in rlogin.allow", "This door server does not take calls from your address."}
	full          = &refusal{"limits.callers reached", "Every line is busy. Please call again in a few minutes."}
	tooManyFrom   = &refusal{"limits.per_address reached", "There are too many calls from your address. Close one and call again."}
	noDescriptors = &refusal{"out of file descriptors: raise the limit on open files, or lower limits.callers", "The server has no room for another call just now. Please call again in a few minutes."}
)

// keptDescriptors are never given to callers, so that the database, the log and
// a refusal always have some.
const keptDescriptors = 48 + mostLingering

// A gate counts callers from the moment that they connect.
type gate struct {
	limits config.Limits

	mu       sync.Mutex
	callers  int
	byOrigin map[netip.Prefix]int
}

func newGate(limits config.Limits) *gate {
	return &gate{limits: limits, byOrigin: map[netip.Prefix]int{}}
}

// enter lets a caller in, who must then leave, or refuses them.
func (g *gate) enter(from netip.Addr, allow []netip.Prefix) *refusal {
	if allow != nil && !slices.ContainsFunc(allow, func(p netip.Prefix) bool { return p.Contains(from) }) {
		return notAllowed
	}
	gateway := allow != nil || from.IsLoopback()
	origin, descriptors := line.Origin(from), openFileLimit()-keptDescriptors
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.callers >= g.limits.Callers:
		return full
	case g.callers >= descriptors:
		return noDescriptors
	case !gateway && g.byOrigin[origin] >= g.limits.PerAddress:
		return tooManyFrom
	}
	g.callers++
	g.byOrigin[origin]++
	return nil
}

func (g *gate) leave(from netip.Addr) {
	origin := line.Origin(from)
	g.mu.Lock()
	defer g.mu.Unlock()
	g.callers--
	if g.byOrigin[origin]--; g.byOrigin[origin] == 0 {
		delete(g.byOrigin, origin)
	}
}
