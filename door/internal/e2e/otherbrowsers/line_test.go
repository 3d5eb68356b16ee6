//go:build linux

package otherbrowsers

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const roundTrip = 300 * time.Millisecond

// A slowLine is a proxy on loopback that delays all that it carries.
type slowLine struct {
	address string
	silent  atomic.Bool // it carries nothing, and closes nothing

	mu    sync.Mutex
	conns []net.Conn
}

func newSlowLine(t *testing.T, server string) *slowLine {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	l := &slowLine{address: port.Addr().String()}
	t.Cleanup(func() {
		port.Close()
		l.cut()
	})
	go func() {
		for near, err := port.Accept(); err == nil; near, err = port.Accept() {
			l.join(near, server)
		}
	}()
	return l
}

func (l *slowLine) join(near net.Conn, server string) {
	far, err := net.Dial("tcp", server)
	if err != nil {
		near.Close()
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.conns = append(l.conns, near, far)
	go l.carry(near, far)
	go l.carry(far, near)
}

func (l *slowLine) carry(from, to net.Conn) {
	type packet struct {
		bytes []byte
		due   time.Time
	}
	onTheWay := make(chan packet, 256)
	go func() {
		defer close(onTheWay)
		for {
			buffer := make([]byte, 32<<10)
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			onTheWay <- packet{bytes: buffer[:n], due: time.Now().Add(roundTrip / 2)}
		}
	}()
	for p := range onTheWay {
		time.Sleep(time.Until(p.due))
		if !l.silent.Load() {
			_, _ = to.Write(p.bytes) // the other direction notices a hang-up
		}
	}
	if !l.silent.Load() {
		to.Close()
	}
}

func (l *slowLine) cut() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.conns {
		conn.Close()
	}
	l.conns = nil
}
