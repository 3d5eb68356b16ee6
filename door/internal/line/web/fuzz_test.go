package web

import (
	"net/http"
	"net/netip"
	"testing"
)

// FuzzForwardedFor wants nothing that a caller puts in the header to change who they are.
func FuzzForwardedFor(f *testing.F) {
	for _, seed := range []string{"", "203.0.113.5", "[2001:db8::1]:80, 127.0.0.1", "unknown,,::ffff:127.0.0.1%eth0"} {
		f.Add(seed)
	}
	proxies := []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")}
	caller := netip.MustParseAddr("192.0.2.9")
	f.Fuzz(func(t *testing.T, claim string) {
		ask := func(peer, header string) (visitor, bool) {
			return visitorOf(&http.Request{RemoteAddr: peer, Header: http.Header{"X-Forwarded-For": {header}}}, proxies)
		}
		if v, readable := ask("192.0.2.9:4000", claim); !readable || v.addr != caller || v.forwarded {
			t.Fatalf("with no proxy they are %+v", v)
		}
		if v, readable := ask("127.0.0.1:4000", claim+", 192.0.2.9"); !readable || v.addr != caller {
			t.Fatalf("behind a proxy they are %+v", v)
		}
		if v, readable := ask("127.0.0.1:4000", claim); readable && (!v.addr.IsValid() || v.addr.Zone() != "") {
			t.Fatalf("the proxy's own word is read as %+v", v)
		}
	})
}
