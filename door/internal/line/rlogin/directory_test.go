package rlogin_test

import (
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/testbuild"
)

type rig struct {
	*rlogin.Directory
	*testing.T
	dns   *doortest.DNS
	clock *doortest.Clock
	log   strings.Builder
}

func newRig(t *testing.T, names ...string) *rig {
	t.Parallel()
	r := &rig{T: t, dns: doortest.NewDNS(t), clock: doortest.NewClock(time.Unix(1e9, 0))}
	log := slog.New(slog.NewTextHandler(&r.log, nil))
	r.Directory = rlogin.NewDirectory(names, testbuild.ResolverAt(r.dns.Addr), r.clock.Now, log)
	return r
}

func (r *rig) want(address string, want ...string) {
	r.Helper()
	got, sure := r.NamesAt(r.Context(), netip.MustParseAddr(address), func() bool { return true })
	if !sure || fmt.Sprint(got) != fmt.Sprint(want) {
		r.Errorf("at %s are %v, not %v; sure: %t", address, got, want, sure)
	}
}

func TestANameIsFollowedToItsNewAddress(t *testing.T) {
	r := newRig(t, "one.test", "two.test")
	r.dns.Set("one.test", "192.0.2.1", "2001:db8::1")
	r.dns.Set("two.test", "192.0.2.2", "192.0.2.1")
	r.want("192.0.2.1", "one.test", "two.test")
	r.want("2001:db8::1", "one.test")
	r.want("2001:db8::2")

	r.dns.Set("one.test", "192.0.2.9")
	r.dns.Set("two.test")
	r.clock.Advance(29 * time.Second)
	r.want("192.0.2.9")
	r.clock.Advance(time.Second)
	r.want("192.0.2.9", "one.test")
	r.want("192.0.2.1")
	r.want("192.0.2.2") // a failure leaves no earlier answer standing
}

func TestAFloodOfStrangersIsOneLookUpAndOneLogLine(t *testing.T) {
	r := newRig(t, "bbs.test", "gone.test")
	r.dns.Set("bbs.test", "192.0.2.1")
	const rounds = 3
	for range rounds {
		var strangers sync.WaitGroup
		for i := range 200 {
			strangers.Go(func() { r.want(fmt.Sprint("198.51.100.", i)) })
		}
		strangers.Wait()
		r.clock.Advance(time.Minute)
	}
	asked := r.dns.Asked()
	if asked["bbs.test"] != rounds || asked["gone.test"] != rounds || strings.Contains(fmt.Sprint(asked), "arpa") {
		t.Errorf("the name server was asked %v", asked)
	}
	log := r.log.String()
	if strings.Count(log, "\n") != 2 || !strings.Contains(log, `gone.test cause="no such host"`) {
		t.Errorf("the log has:\n%s", log)
	}
}

func TestANameThatKeepsFailingHoldsUpNoOtherBBS(t *testing.T) {
	r := newRig(t, "gone.test", "bbs.test")
	r.dns.Set("bbs.test", "192.0.2.1")
	r.want("192.0.2.1", "bbs.test")
	r.dns.Ignore("gone.test")
	r.clock.Advance(time.Minute)
	r.want("192.0.2.1", "bbs.test")

	// The look-up is still under way, so a stranger could yet prove to be that BBS.
	stranger := netip.MustParseAddr("192.0.2.2")
	if _, sure := r.NamesAt(t.Context(), stranger, func() bool { return false }); sure {
		t.Error("the BBS has waited for the failing name, or a stranger need not")
	}
	ctx, cancel := context.WithCancel(t.Context())
	if names, sure := r.NamesAt(ctx, stranger, func() bool { cancel(); return true }); sure || names != nil {
		t.Errorf("a wait that was cut short gave %v", names)
	}
}
