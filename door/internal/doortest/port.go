package doortest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync/atomic"
	"testing"
)

// FreeAddress returns a loopback port for a server that must know it beforehand. It is
// below those that the system hands out, so no connection takes it meanwhile.
func FreeAddress(t testing.TB) string {
	t.Helper()
	const first, count = 20000, 12000
	for range 100 {
		if l, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", first+rand.IntN(count))); err == nil {
			defer l.Close()
			return l.Addr().String()
		}
	}
	t.Fatal("no free port")
	return ""
}

// Hang takes connections at an address until the test ends, and answers none. It
// returns their count.
func Hang(t testing.TB, address string) *atomic.Int64 {
	t.Helper()
	l, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	calls := new(atomic.Int64)
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			defer conn.Close()
			calls.Add(1)
		}
	}()
	return calls
}
