package testbuild

import (
	"context"
	"errors"
	"net"
	"os"
)

// ResolverVariable gives a test build the address of the test's own DNS server.
const ResolverVariable = "SOLDOOR_TEST_RESOLVER"

// Resolver returns the system's, except that a test asks no server but its own.
func Resolver() *net.Resolver {
	if !Is() {
		return net.DefaultResolver
	}
	return ResolverAt(os.Getenv(ResolverVariable))
}

// ResolverAt returns one that asks only the DNS server at an address, over UDP.
func ResolverAt(address string) *net.Resolver {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		if address == "" {
			return nil, errors.New("this test has no DNS server")
		}
		return new(net.Dialer).DialContext(ctx, "udp", address)
	}
	return &net.Resolver{PreferGo: true, Dial: dial}
}
