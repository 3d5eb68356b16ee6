package server

import (
	"context"
	"net"
	"time"
)

// A Hub is what answers the members of a league.
type Hub interface {
	// HubAddress is empty while the installation is not one.
	HubAddress() (string, error)
	NotePort(address string, failure error) error
	ServeHub(context.Context, net.Listener) error
}

// leagueWay is the port's name in the log.
const leagueWay = "league"

// hubWatch is how soon a running server finds that a league has been created, moved or ended.
const hubWatch = time.Second

// A hubPort is open at the address that was asked for, unless it has no Listener.
type hubPort struct {
	net.Listener
	asked string
}

func (s *Server) openHubPort() (p hubPort, err error) {
	if s.Hub == nil {
		return p, nil
	}
	if p.asked, err = s.Hub.HubAddress(); p.asked != "" {
		p.Listener, err = listen("the league", p.asked)
	}
	return p, err
}

// serveHub answers on the hub's port, whichever that comes to be, until ctx ends.
func (s *Server) serveHub(ctx context.Context, p hubPort) {
	var err error
	for lastFault := ""; ctx.Err() == nil; {
		if p.asked != "" {
			_ = s.Hub.NotePort(p.asked, err) // only status would be the worse for it
		}
		if err != nil && err.Error() != lastFault {
			lastFault = err.Error()
			s.log.Error("not listening", "way", leagueWay, "cause", err)
		}
		if err = s.serveHubPort(ctx, p); err == nil && ctx.Err() == nil {
			p, err = s.openHubPort()
		} else {
			p.Listener = nil
		}
	}
}

// waitHubWatch reports whether ctx has lasted that long.
func waitHubWatch(ctx context.Context) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(hubWatch):
		return true
	}
}

// serveHubPort returns once the port is to be another. If it is not open, that is after a wait.
func (s *Server) serveHubPort(ctx context.Context, p hubPort) error {
	if p.Listener == nil {
		waitHubWatch(ctx)
		return nil
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		for waitHubWatch(ctx) {
			if address, err := s.Hub.HubAddress(); err == nil && address != p.asked {
				stop()
			}
		}
	}()
	s.log.Info("listening", "way", leagueWay, "address", p.Addr().String())
	return s.Hub.ServeHub(ctx, s.newMemberListener(p.Listener))
}
