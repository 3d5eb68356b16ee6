package server

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/testbuild"
)

// mostAwaiting is how many connections may be waiting for the names in rlogin.allow.
const mostAwaiting = 64

var awaitingNames = &refusal{
	reason: "the names in rlogin.allow are still being looked up, and no more calls can wait",
	words:  full.words,
}

// bbsNames are the host names in rlogin.allow.
type bbsNames struct {
	mu        sync.Mutex
	of        *config.Config // a reload has them looked up afresh
	directory *rlogin.Directory
	awaiting  chan struct{}
}

func (s *Server) directoryOf(cfg *config.Config) *rlogin.Directory {
	n := &s.bbsNames
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.of != cfg {
		n.of = cfg
		n.directory = rlogin.NewDirectory(cfg.RLogin.Names(), testbuild.Resolver(), time.Now, s.log)
	}
	return n.directory
}

// enter takes a connection to the gate. For a BBS it also returns the host names by which
// it is allowed; an address that is listed itself has none, and depends on no look-up.
func (s *Server) enter(
	ctx context.Context, p *protocol, from netip.Addr, makeRoom, counted func(),
) (*place, []string, *refusal) {
	if !p.forBBSes {
		place, why := s.gate.enter(from, nil, makeRoom)
		return place, nil, why
	}
	cfg := s.config()
	allow := cfg.RLogin.Networks()
	var names []string
	if !line.Within(allow, from) && !line.Within(cfg.Limits.Blocked, from) {
		var sure bool
		if names, sure = s.namesAt(ctx, cfg, from, counted); !sure {
			return nil, nil, awaitingNames
		}
	}
	if names != nil {
		allow = append(allow, netip.PrefixFrom(from, from.BitLen()))
	}
	place, why := s.gate.enter(from, allow, makeRoom)
	return place, names, why
}

// namesAt calls counted if it must wait, so that a slow name server holds up no other port.
func (s *Server) namesAt(ctx context.Context, cfg *config.Config, from netip.Addr, counted func()) ([]string, bool) {
	waits := false
	names, sure := s.directoryOf(cfg).NamesAt(ctx, from, func() bool {
		if s.gate.descriptors.Load() >= int64(openFileLimit()-keptDescriptors) {
			return false
		}
		select {
		case s.bbsNames.awaiting <- struct{}{}:
			waits = true
			s.gate.descriptors.Add(1)
			counted()
		default:
		}
		return waits
	})
	if waits {
		s.gate.descriptors.Add(-1)
		<-s.bbsNames.awaiting
	}
	return names, sure
}
