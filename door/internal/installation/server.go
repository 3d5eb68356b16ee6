package installation

import (
	"context"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/config/localzone"
	"soldoor/door/internal/line"
	"soldoor/door/internal/server"
)

// NewServer returns a server with no ports of its own.
func (in *Installation) NewServer() *server.Server {
	in.takeCharge()
	return in.newServer()
}

// takeCharge is for a server that has got its ports.
func (in *Installation) takeCharge() {
	in.agreeOnZone(localzone.Server)
	// It leaves the backups to no other process, since it has time for the largest database.
	in.backups.Start("")
}

func (in *Installation) newServer() *server.Server {
	in.maintenance.Maintain()
	in.maintenance.EachDay()
	in.presence.Serve(in.Admin.ReadSettings)
	s := server.New(in.settings.Config, in.log, in.serveCall)
	s.Scores, s.Hub = in.bulletins.ServedPage, in.league
	s.TrySave = in.store.TrySave
	s.RealmByName = in.realmByName
	in.league.KeepInSync()
	return s
}

func (in *Installation) realmByName(caller line.Caller, names []string) (string, error) {
	realm, adopted, err := in.accounts.RealmByName(caller, names)
	if adopted > 0 {
		in.log.Info("a name in rlogin.allow has taken over the players of its address",
			"name", names[0], "address", caller.Addr, "players", adopted)
	}
	return realm, err
}

// Addresses replace the configured ones, where they are not empty.
type Addresses struct {
	Telnet, Web string
}

// Listen opens the configured ports. Serve must follow, to close them again.
func (in *Installation) Listen(addresses Addresses) (*server.Server, error) {
	// A door reads only as far as it deals, but a server has time for every line.
	if _, err := in.settings.Config().DealFile.Check(); err != nil {
		return nil, err
	}
	if words, _ := in.store.Installation.ClosingWords(); words != "" {
		in.log.Warn(admin.ClosedWarning(words))
	}
	s := in.newServer()
	if err := s.Listen(addresses.Telnet, addresses.Web); err != nil {
		return nil, err
	}
	in.takeCharge()
	return s, nil
}

// RunServer is the whole life of a server: [Open], [Installation.Listen], [server.Server.Serve] and
// [Installation.Close]. Callers who come while the database is upgraded are told, and wait.
func RunServer(ctx context.Context, opts Options, addresses Addresses) error {
	lobby := new(server.Lobby)
	in, err := open(opts, ForCalls, func(cfg *config.Config) error {
		lobby = server.OpenLobby(cfg, addresses.Telnet, addresses.Web, upgradingWords)
		return opts.upgrade(ctx, cfg)
	})
	lobby.FreePorts()
	defer lobby.Close()
	if err != nil {
		return err
	}
	s, err := in.Listen(addresses)
	if err != nil {
		in.Close()
		return err
	}
	served := make(chan struct{})
	go func() {
		lobby.Serve(ctx, s)
		close(served)
	}()
	s.Serve(ctx)
	<-served
	return in.Close()
}
