package door

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"soldoor/door/internal/line"
	"soldoor/door/internal/line/rlogin"
	"soldoor/door/internal/line/ssh"
	"soldoor/door/internal/line/telnet"
)

const hostKeyName = "ssh_host_key"

// A way is a protocol on which callers come in, and where it listens.
type way struct {
	name, address string
	listener      *net.TCPListener
	open          func(net.Conn) (line.Line, line.Caller, error)
	// allow, if set, lists the only addresses that may connect. They are BBSes,
	// each with many callers, so the limit for one address does not apply.
	allow []netip.Prefix
	// refusalPrefix goes before the text that turns a caller away.
	refusalPrefix string
	// howTo is the command that connects, given host and port.
	howTo   string
	hostKey string
}

func anonymous(open func(net.Conn) (line.Line, error)) func(net.Conn) (line.Line, line.Caller, error) {
	return func(conn net.Conn) (line.Line, line.Caller, error) {
		l, err := open(conn)
		return l, line.Caller{}, err
	}
}

// ways returns the ways that are switched on.
func (d *Door) ways(telnetAddress string) ([]*way, error) {
	cfg := &d.config
	if telnetAddress == "" {
		telnetAddress = cfg.Telnet.Listen
	}
	ways := []*way{
		{name: "telnet", address: telnetAddress, open: anonymous(telnet.Open), howTo: "telnet %[1]s %[2]d"},
		{name: "rlogin", address: cfg.RLogin.Listen, open: rlogin.Open, allow: cfg.RLogin.Allow, refusalPrefix: "\x01", howTo: "RLogin to %[1]s port %[2]d"},
	}
	if cfg.SSH.Listen != "" {
		server, err := ssh.NewServer(filepath.Join(cfg.Data, hostKeyName))
		if err != nil {
			return nil, err
		}
		ways = append(ways, &way{name: "ssh", address: cfg.SSH.Listen, open: anonymous(server.Open), howTo: "ssh -p %[2]d %[1]s", hostKey: server.Fingerprint()})
	}
	ways = slices.DeleteFunc(ways, func(w *way) bool { return w.address == "" })
	if len(ways) == 0 {
		return nil, errors.New("there is nothing to listen on: set listen under [telnet], [ssh] or [rlogin], or give --listen")
	}
	return ways, nil
}

func (w *way) listen() error {
	listener, err := net.Listen("tcp", w.address)
	if err == nil {
		w.listener = listener.(*net.TCPListener)
		return nil
	}
	// Windows has a number of its own for this.
	const wsaAddressInUse = syscall.Errno(10048)
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, wsaAddressInUse):
		return fmt.Errorf("cannot answer %s on %s because the port is already in use: stop the program that has it, or choose another port", w.name, w.address)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("cannot answer %s on %s because this user may not use that port: choose one above 1023", w.name, w.address)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err
	}
	return fmt.Errorf("cannot answer %s on %s (%w): give an address of this machine and a port, such as 127.0.0.1:2323", w.name, w.address, err)
}

// connectCommand says how to reach the way from this machine.
func (w *way) connectCommand() string {
	at := addrPort(w.listener.Addr())
	host := at.Addr().String()
	if at.Addr().IsUnspecified() {
		host = "localhost"
	}
	return fmt.Sprintf(w.howTo, host, at.Port())
}

func addrPort(addr net.Addr) netip.AddrPort {
	at := addr.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap().WithZone(""), at.Port())
}
