package doortest

import (
	"maps"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/dns/dnsmessage"
)

// A DNS is a name server on loopback. It knows no name until it is told of one.
type DNS struct {
	Addr string

	conn      net.PacketConn
	mu        sync.Mutex
	addresses map[string][]netip.Addr
	silent    map[string]bool
	asked     map[string]int
}

// NewDNS starts one, which ends with the test.
func NewDNS(t testing.TB) *DNS {
	t.Helper()
	conn, err := net.ListenPacket("udp", anyLoopbackPort)
	if err != nil {
		t.Fatal(err)
	}
	d := &DNS{
		Addr:      conn.LocalAddr().String(),
		conn:      conn,
		addresses: map[string][]netip.Addr{},
		silent:    map[string]bool{},
		asked:     map[string]int{},
	}
	var serving sync.WaitGroup
	serving.Go(d.serve)
	t.Cleanup(func() {
		conn.Close()
		serving.Wait()
	})
	return d
}

// Set puts a name at some addresses. With none there is no such name.
func (d *DNS) Set(name string, addresses ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.addresses, name)
	delete(d.silent, name)
	for _, address := range addresses {
		d.addresses[name] = append(d.addresses[name], netip.MustParseAddr(address))
	}
}

// Ignore leaves the questions about a name unanswered.
func (d *DNS) Ignore(name string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.silent[name] = true
}

// Asked counts the questions so far by name, but not those for IPv6 addresses, which come with the others.
func (d *DNS) Asked() map[string]int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return maps.Clone(d.asked)
}

func (d *DNS) serve() {
	packet := make([]byte, 1500)
	for {
		n, from, err := d.conn.ReadFrom(packet)
		if err != nil {
			return
		}
		var m dnsmessage.Message
		if m.Unpack(packet[:n]) != nil || len(m.Questions) != 1 || !d.answer(&m) {
			continue
		}
		if reply, err := m.Pack(); err == nil {
			_, _ = d.conn.WriteTo(reply, from) // the test finds that no answer came
		}
	}
}

// answer makes a question into its answer, and reports whether to send that.
func (d *DNS) answer(m *dnsmessage.Message) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	q := m.Questions[0]
	name := strings.TrimSuffix(q.Name.String(), ".")
	if q.Type != dnsmessage.TypeAAAA {
		d.asked[name]++
	}
	m.Response, m.Authoritative, m.RecursionAvailable, m.Additionals = true, true, true, nil
	if d.addresses[name] == nil {
		m.RCode = dnsmessage.RCodeNameError
	}
	for _, address := range d.addresses[name] {
		record := dnsmessage.Resource{Header: dnsmessage.ResourceHeader{Name: q.Name, Class: q.Class}}
		switch {
		case address.Is4() && q.Type == dnsmessage.TypeA:
			record.Body = &dnsmessage.AResource{A: address.As4()}
		case address.Is6() && q.Type == dnsmessage.TypeAAAA:
			record.Body = &dnsmessage.AAAAResource{AAAA: address.As16()}
		default:
			continue
		}
		m.Answers = append(m.Answers, record)
	}
	return !d.silent[name]
}
