package web

import (
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"soldoor/door/internal/line"
)

// A visitor is who has made a request. As a net.Addr it is their address.
type visitor struct {
	addr      netip.Addr
	port      uint16 // 0 behind a proxy
	forwarded bool   // by a listed proxy
	relayed   bool   // by another
	encrypted bool
}

var _ net.Addr = visitor{}

func (visitor) Network() string { return "tcp" }

func (v visitor) String() string { return netip.AddrPortFrom(v.addr, v.port).String() }

// visitorOf reads X-Forwarded-For from the right, for as long as a listed proxy
// wrote it: what stands further left is whatever the caller chose to send.
func visitorOf(r *http.Request, proxies []netip.Prefix) (v visitor, readable bool) {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	v = visitor{addr: peer.Addr().Unmap().WithZone(""), port: peer.Port(), encrypted: r.TLS != nil}
	hops := r.Header.Values("X-Forwarded-For")
	if len(hops) == 0 || !line.Within(proxies, v.addr) {
		v.relayed = seemsRelayed(r)
		return v, true
	}
	v.forwarded = true
	// Each of a row of proxies may add its own, after the caller's. Traefik calls an upgrade wss.
	if scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ","); scheme != "" {
		v.encrypted = strings.EqualFold(scheme, "https") || strings.EqualFold(scheme, "wss")
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(hops, ","), ",")) {
		addr, err := netip.ParseAddr(hostName(strings.TrimSpace(hop)))
		if err != nil {
			return v, false
		}
		if v.addr, v.port = addr.Unmap().WithZone(""), 0; !line.Within(proxies, v.addr) {
			break
		}
	}
	return v, true
}

// seemsRelayed reports whether a request shows that it did not start at its peer. It matters only
// for one from this machine, whose own browser would have asked for localhost.
func seemsRelayed(r *http.Request) bool {
	has := func(header string) bool { return r.Header.Get(header) != "" }
	name := hostName(r.Host)
	addr, _ := netip.ParseAddr(name)
	isForLocalhost := name == "localhost" || addr.IsLoopback() || addr.IsUnspecified()
	return !isForLocalhost || slices.ContainsFunc([]string{"X-Forwarded-For", "X-Real-IP", "Forwarded"}, has)
}
