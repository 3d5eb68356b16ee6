package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"strconv"
	"sync"
	"syscall"

	"soldoor/door/internal/config"
)

// A port is a listener that sysop.toml asks for.
type port struct {
	net.Listener
	protocol *protocol
}

// Listen opens the configured ports, or none of them. An address that is not
// empty replaces the configured one.
func (s *Server) Listen(telnetAddress, webAddress string) (err error) {
	defer func() {
		if err != nil {
			for _, opened := range s.ports {
				opened.Close()
			}
		}
	}()
	browsers, inClear := webAddresses(s.config().Web, webAddress)
	for _, wanted := range []struct{ protocol, address string }{
		{protocol: "telnet", address: cmp.Or(telnetAddress, s.config().Telnet.Listen)},
		{protocol: "rlogin", address: s.config().RLogin.Listen},
		{protocol: "ssh", address: s.config().SSH.Listen},
		{protocol: "web", address: browsers},
	} {
		if wanted.address == "" {
			continue
		}
		if err := s.openPort(wanted.protocol, wanted.address); err != nil {
			return err
		}
	}
	if inClear != "" {
		if err := s.openPort("web", inClear); err != nil {
			s.log.Warn("plain HTTP will not be sent on to HTTPS", "cause", err)
		}
	}
	if s.hubPort, err = s.openHubPort(); err != nil {
		return err
	}
	if len(s.ports) == 0 && s.hubPort.Listener == nil && s.config().League.Listen == "" {
		return errors.New("there is nothing to listen on: " +
			"set listen under [telnet], [ssh], [rlogin] or [web], or give --listen or --web")
	}
	return nil
}

// webAddresses returns the ports for browsers, given what replaces web.listen if it is not empty.
func webAddresses(web config.Web, listen string) (first, second string) {
	web.Listen = cmp.Or(listen, web.Listen)
	return web.Addresses()
}

func (s *Server) openPort(name, address string) error {
	p, err := s.protocol(name)
	if err != nil {
		return err
	}
	l, err := listen(name, address)
	if err == nil {
		s.ports = append(s.ports, port{Listener: l, protocol: p})
	}
	return err
}

func listen(name, address string) (net.Listener, error) {
	l, err := net.Listen("tcp", address)
	// Windows has a number of its own for this.
	const wsaAddressInUse = syscall.Errno(10048)
	switch {
	case err == nil:
		return l, nil
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, wsaAddressInUse):
		return nil, fmt.Errorf("cannot answer %s on %s because the port is already in use: "+
			"stop the program that has it, or choose another port", name, address)
	case errors.Is(err, os.ErrPermission):
		return nil, fmt.Errorf("cannot answer %s on %s because this user may not use that port: "+
			"choose one above 1023, or give soldoor the capability cap_net_bind_service", name, address)
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err
	}
	return nil, fmt.Errorf("cannot answer %s on %s (%w): "+
		"give an address of this machine and a port, such as 127.0.0.1:2323", name, address, err)
}

// Addr returns the address of a protocol's port, or nil if it has none.
func (s *Server) Addr(protocolName string) net.Addr {
	for _, p := range s.ports {
		if p.protocol.name == protocolName {
			return p.Addr()
		}
	}
	return nil
}

// Serve answers the ports until ctx ends, and waits for their calls.
func (s *Server) Serve(ctx context.Context) {
	for _, warning := range s.config().Warnings() {
		s.log.Warn(warning)
	}
	s.log.Info("starting", "data", s.config().Data)
	var ports sync.WaitGroup
	for _, p := range s.ports {
		log := s.log.With("way", p.protocol.name, "address", p.Addr().String())
		connect := p.connectCommand(s.config().Web)
		log.With("connect", connect).LogAttrs(ctx, slog.LevelInfo, "listening", p.protocol.details...)
		ports.Go(func() {
			if err := s.accept(ctx, p, p.protocol); err != nil {
				log.Error("stopped listening", "cause", err)
			}
		})
	}
	if s.Hub != nil {
		ports.Go(func() { s.serveHub(ctx, s.hubPort) })
	}
	ports.Wait()
	s.log.Info("stopped")
}

// connectCommand says how to reach the port from this machine.
func (p port) connectCommand(web config.Web) string {
	if p.protocol.certificates != nil && web.PublicURL() != "" {
		return web.PublicURL() // the certificate is for no other name
	}
	at := p.Addr().(*net.TCPAddr)
	host := at.IP.String()
	if at.IP.IsUnspecified() {
		host = "localhost"
	}
	return fmt.Sprintf(p.protocol.command, host, at.Port, net.JoinHostPort(host, strconv.Itoa(at.Port)))
}
