package server

import (
	"net/netip"
	"slices"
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
		"a blocked address":         {nil, []string{"192.0.2.127"}, "192.0.2.128", blocked},
		"a blocked BBS on the list": {bbs, nil, "192.0.2.200", blocked},
		"a BBS off the list":        {bbs, nil, "198.51.100.1", notAllowed},
		"loopback off the list":     {bbs, nil, "127.0.0.1", notAllowed},
		"no address, and a list":    {[]netip.Prefix{netip.MustParsePrefix("::1/128")}, nil, "", notAllowed},
		"a third with no address":   {nil, []string{"", ""}, "", nil},
		"one more than all allowed": {nil, []string{"192.0.2.1", "192.0.2.2", "::1"}, "127.0.0.1", full},
	} {
		t.Run(name, func(t *testing.T) {
			g := newGate(func() config.Limits {
				return config.Limits{
					Callers:    3,
					PerAddress: 2,
					Blocked:    []netip.Prefix{netip.MustParsePrefix("192.0.2.128/25")},
				}
			})
			var places []*place
			for i, from := range append(c.in, c.next) {
				var want *refusal
				if i == len(c.in) {
					want = c.want
				}
				addr, _ := netip.ParseAddr(from)
				p, why := g.enter(addr, c.allow, nil)
				if why != want {
					t.Fatalf("%s: got %v, want %v", from, why, want)
				} else if why == nil {
					g.keep(p)
					places = append(places, p)
				}
			}
			wantEmptyAfter(t, g, places)
		})
	}
}

func wantEmptyAfter(t *testing.T, g *gate, leaving []*place) {
	t.Helper()
	for _, p := range leaving {
		g.leave(p)
	}
	if g.open != 0 || g.closing != 0 || g.unused.Len() != 0 || len(g.byOrigin) != 0 {
		t.Errorf("with everyone gone it has %+v", g)
	}
}

func TestOldestUnusedPlaceMakesRoom(t *testing.T) {
	g := newGate(func() config.Limits { return config.Limits{Callers: 3, PerAddress: 1} })
	var places []*place
	var madeRoom []byte
	enter := func(host byte, want *refusal, wantMadeRoom ...byte) {
		t.Helper()
		madeRoom = nil
		p, why := g.enter(netip.AddrFrom4([4]byte{192, 0, 2, host}), nil, func() { madeRoom = append(madeRoom, host) })
		if why != want || !slices.Equal(madeRoom, wantMadeRoom) {
			t.Fatalf("host %d: refusal %v, and %v made room", host, why, madeRoom)
		} else if why == nil {
			places = append(places, p)
		}
	}
	enter(0, nil)
	enter(1, nil)
	enter(2, nil)
	g.keep(places[0])
	enter(2, tooManyFrom)
	enter(3, nil, 1)
	g.keep(places[1]) // too late
	enter(4, nil, 2)
	g.keep(places[3])
	g.keep(places[4])
	enter(5, full)
	wantEmptyAfter(t, g, places)
}
