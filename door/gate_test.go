package door

import (
	"net/netip"
	"testing"

	"soldoor/door/internal/config"
)

func TestGate(t *testing.T) {
	bbs := []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}
	for name, c := range map[string]struct {
		allow []netip.Prefix
		in    []string
		next  string
		want  *refusal
	}{
		"a third from one address":  {nil, []string{"192.0.2.1", "192.0.2.1"}, "192.0.2.1", tooManyFrom},
		"its neighbour":             {nil, []string{"192.0.2.1", "192.0.2.1"}, "192.0.2.2", nil},
		"IPv4 written as IPv6":      {nil, []string{"192.0.2.1", "192.0.2.1"}, "::ffff:192.0.2.1", tooManyFrom},
		"a third from one /64":      {nil, []string{"2001:db8::1", "2001:db8::2"}, "2001:db8::ffff:0:0:3", tooManyFrom},
		"the next /64":              {nil, []string{"2001:db8::1", "2001:db8::2"}, "2001:db8:0:1::1", nil},
		"a gateway on loopback":     {nil, []string{"::1", "::1"}, "::1", nil},
		"a BBS on the list":         {bbs, []string{"192.0.2.1", "192.0.2.1"}, "192.0.2.1", nil},
		"a BBS off the list":        {bbs, nil, "198.51.100.1", notAllowed},
		"loopback off the list":     {bbs, nil, "127.0.0.1", notAllowed},
		"one more than all allowed": {nil, []string{"192.0.2.1", "192.0.2.2", "::1"}, "127.0.0.1", full},
	} {
		t.Run(name, func(t *testing.T) {
			g, next := newGate(config.Limits{Callers: 3, PerAddress: 2}), netip.MustParseAddr(c.next)
			for _, from := range c.in {
				if why := g.enter(netip.MustParseAddr(from), c.allow); why != nil {
					t.Fatalf("%s: %v", from, why)
				}
			}
			if got := g.enter(next, c.allow); got != c.want {
				t.Fatalf("got %v, want %v", got, c.want)
			} else if got == nil {
				g.leave(next)
			}
			for _, from := range c.in {
				g.leave(netip.MustParseAddr(from))
			}
			if g.callers != 0 || len(g.byOrigin) != 0 {
				t.Errorf("with everyone gone it counts %d callers, from %v", g.callers, g.byOrigin)
			}
		})
	}
}
