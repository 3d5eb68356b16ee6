// Package league is an installation's part in a league of BBSes: joining and leaving,
// syncing with the hub, and its copy of the tables. Screens read only that copy, so no
// caller waits for a hub. The hub's own BBS is a member like any other.
package league

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"strings"

	"soldoor/door/internal/clock"
	"soldoor/door/internal/league/hub"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
)

// A Service is safe for concurrent use, and must be closed.
type Service struct {
	clock    clock.Clock
	settings *settings.Settings
	store    *store.Store
	hub      *hub.Hub
	speaker  wire.Speaker
	log      *slog.Logger
	changed  func()
	*background
}

// New returns a Service for a release of the program. It calls changed, which must not
// block, when the tables or the news may have.
func New(
	db *store.Store, clock clock.Clock, settings *settings.Settings, games *play.Service,
	release string, log *slog.Logger, changed func(),
) *Service {
	s := &Service{
		store:    db,
		clock:    clock,
		settings: settings,
		speaker:  wire.Speaking(release),
		log:      log,
		changed:  changed,
	}
	s.hub = hub.New(db, clock, games, s.speaker, log)
	s.background = newBackground(s.syncIfDue)
	return s
}

// Name returns that of the league in which the installation plays, if any.
func (s *Service) Name() (string, error) { return s.store.League.Name() }

// HubAddress returns where serve is to answer members, which is nowhere unless the
// installation is a hub.
func (s *Service) HubAddress() (string, error) {
	address, err := s.store.Hub.Address()
	return ListenAddress(s.settings.Config().League.Listen, address), err
}

// ListenAddress returns where a hub listens that members call at an address: as it is
// configured, or else on that port.
func ListenAddress(configured, called string) string {
	host, port, err := net.SplitHostPort(called)
	ip, _ := netip.ParseAddr(host) // a name is no loopback address
	switch {
	case err != nil:
		return ""
	case configured != "":
		return configured
	case ip.IsLoopback() || strings.EqualFold(host, "localhost"):
		return called
	}
	return ":" + port
}

// NotePort records what came of listening there, for the sysop's status.
func (s *Service) NotePort(address string, failure error) error {
	fault := ""
	if failure != nil {
		fault = failure.Error()
	}
	if m, err := s.store.League.Membership(); err != nil || m.Listen == address && m.PortFault == fault {
		return err
	}
	return s.store.Hub.NotePort(address, fault)
}

// ServeHub answers members on l, which it closes, until ctx ends.
func (s *Service) ServeHub(ctx context.Context, l net.Listener) error {
	return s.hub.Serve(ctx, l, func(ctx context.Context) {
		if m, _ := s.store.League.Membership(); m.Unsent > 0 {
			_ = s.SyncOwn(ctx) // a fault is in the log, and the member's answer need not wait on it
		}
	})
}

// SyncOwn brings a hub's own copy up to date, which takes no connection. Elsewhere it
// does nothing.
func (s *Service) SyncOwn(ctx context.Context) error {
	m, err := s.store.League.Membership()
	if m.IsHub() && (m.Unsent > 0 || m.Behind) {
		_, err = s.sync(ctx, m)
	}
	return err
}

var errNoLeague = errors.New(`this BBS is in no league: ` +
	`"soldoor league join" takes an invitation, and "soldoor league create" starts one`)
