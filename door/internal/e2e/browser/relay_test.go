package browser

import (
	"net"
	"sync"
	"time"
)

// A relay is a line on loopback that can be slow, fall silent or be cut.
type relay struct {
	url  string
	site *site

	mu      sync.Mutex
	changed *sync.Cond
	server  string
	delay   time.Duration // each way
	silent  bool
	down    bool
	conns   []net.Conn
}

func relayTo(s *site) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(s.t, err)
	r := &relay{url: "http://" + listener.Addr().String() + "/", site: s, server: s.AddrOf("web")}
	r.changed = sync.NewCond(&r.mu)
	s.t.Cleanup(func() {
		listener.Close()
		r.cut()
	})
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			r.connect(conn)
		}
	}()
	return r
}

func (r *relay) connect(browser net.Conn) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.down {
		browser.Close()
		return
	}
	server, err := net.Dial("tcp", r.server)
	if err != nil {
		browser.Close()
		return
	}
	r.conns = append(r.conns, browser, server)
	go r.carry(browser, server)
	go r.carry(server, browser)
}

func (r *relay) carry(from, to net.Conn) {
	defer to.Close()
	buffer := make([]byte, 64<<10)
	for {
		n, err := from.Read(buffer)
		time.Sleep(r.waitUntilSpeaking())
		if _, unsent := to.Write(buffer[:n]); err != nil || unsent != nil {
			return
		}
	}
}

func (r *relay) waitUntilSpeaking() (delay time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for r.silent {
		r.changed.Wait()
	}
	return r.delay
}

func (r *relay) change(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
	r.changed.Broadcast()
}

func (r *relay) setLatency(roundTrip time.Duration) { r.change(func() { r.delay = roundTrip / 2 }) }

// fallSilent keeps back whatever is sent, until speak.
func (r *relay) fallSilent() { r.change(func() { r.silent = true }) }
func (r *relay) speak()      { r.change(func() { r.silent = false }) }

// cut closes every connection, and takes no more until mend.
func (r *relay) cut() {
	r.change(func() {
		for _, conn := range r.conns {
			conn.Close()
		}
		r.conns, r.down, r.silent = nil, true, false
	})
}

// mend leads to wherever the site is served now.
func (r *relay) mend() { r.change(func() { r.down, r.server = false, r.site.AddrOf("web") }) }
