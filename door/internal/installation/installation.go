// Package installation wires the services to one sysop.toml and its data folder, for the commands and for package door.
package installation

import (
	"cmp"
	"context"
	"errors"
	"log/slog"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/backup"
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/config/localzone"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/maintenance"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/server"
	"soldoor/door/internal/session"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/door/internal/testbuild"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/ui/sysop"
)

// An Installation may be open in any number of processes. Its methods are safe for concurrent use.
type Installation struct {
	Admin *admin.Admin

	store       *store.Store
	clock       clock.Clock
	settings    *settings.Settings
	maintenance *maintenance.Service
	games       *play.Service
	accounts    *account.Service
	events      *event.Service
	news        *news.Service
	league      *league.Service
	bulletins   *bulletin.Keeper
	backups     *backup.Keeper
	presence    *presence.Process
	log         *slog.Logger
	logFile     *server.Log
	program     string
	// closeBulletins waits for them only so long once a BBS is waiting for this process to exit.
	closeBulletins func()
}

// Open reads the configuration and opens the database, making it on first use. One of an
// older format is copied to the backup folder and upgraded, here or by another process.
func Open(opts Options, purpose Purpose) (*Installation, error) {
	return open(opts, purpose, func(cfg *config.Config) error { return opts.upgrade(context.Background(), cfg) })
}

func open(opts Options, purpose Purpose, upgrade upgrader) (*Installation, error) {
	cfg, err := opts.load(purpose)
	if err != nil {
		return nil, err
	}
	if err := opts.checkFit(&cfg, purpose); err != nil {
		return nil, err
	}
	in := &Installation{program: opts.Program}
	if in.store, err = openStore(&cfg, upgrade); err != nil {
		return nil, err
	}
	if in.logFile, err = server.OpenLog(cfg.Data, opts.Log); err != nil {
		in.store.Close()
		return nil, err
	}
	in.log = slog.New(slog.NewTextHandler(in.logFile, nil))
	in.store.OnWarning(func(warning string) { in.log.Warn(warning) })
	in.wire(&cfg, opts)
	if purpose == ForCalls {
		in.agreeOnZone(localzone.Door)
	} else if purpose != ForDataAlone {
		in.agreeOnZone(localzone.Command)
	}
	// Calls and servers see to it as they start, and the time zone may be in doubt for the data alone.
	if purpose != ForCalls && purpose != ForDataAlone {
		in.maintenance.Maintain()
	}
	if purpose == ForCalls || purpose == ForFirstChore {
		// They may be missing, or from an earlier day or other settings.
		in.bulletins.Changed()
	}
	return in, nil
}

// wire makes the services, each after those that it uses.
func (in *Installation) wire(cfg *config.Config, opts Options) {
	in.settings = settings.New(cfg)
	in.clock = clock.New(opts.clock(), in.settings.Zone)
	republish := func() { in.bulletins.Changed() }
	resultsChanged := func() {
		republish()
		in.league.Nudge()
	}
	in.games = play.New(in.store, in.clock, in.settings, opts.random(), resultsChanged)
	in.accounts = account.New(in.store, in.clock.Steady)
	in.events = event.New(in.store, in.clock, in.settings, in.games, resultsChanged)
	in.news = news.New(in.store, in.clock, in.settings, in.events, republish)
	release := cmp.Or(opts.Release, "devel")
	in.league = league.New(in.store, in.clock, in.settings, in.games, release, in.log, republish)
	in.maintenance = maintenance.New(in.store, in.clock, in.events, in.log)
	// A test, or a program that brings its own numbers, decides when they are drawn.
	if opts.Random == nil && !testbuild.Is() {
		in.maintenance.DealAhead(in.games)
	}
	in.bulletins = bulletin.Keep(bulletin.Sources{
		Clock:    in.clock,
		Settings: in.settings,
		Games:    in.games,
		Events:   in.events,
		News:     in.news,
		League:   in.league,
		Log:      in.log,
	})
	in.closeBulletins = in.bulletins.Close
	in.backups = &backup.Keeper{Store: in.store, Config: in.settings.Config, Clock: in.clock, Log: in.log}
	in.presence = presence.New(in.store, in.settings.Config, in.log)
	in.Admin = &admin.Admin{
		Store:     in.store,
		Clock:     in.clock,
		Settings:  in.settings,
		Games:     in.games,
		Events:    in.events,
		Accounts:  in.accounts,
		Bulletins: in.bulletins,
		News:      in.news,
		League:    in.league,
		Log:       in.log,
		DataFlag:  opts.DataDir,
	}
}

// Close closes the installation, once its callers have been served.
func (in *Installation) Close() error {
	in.presence.Close()
	in.maintenance.Close()
	in.league.Close()
	in.closeBulletins()
	in.backups.Close()
	return errors.Join(in.store.Close(), in.logFile.Close())
}

// serveCall runs one call, however it came in.
func (in *Installation) serveCall(ctx context.Context, call *session.Call, log *slog.Logger) {
	in.agreeOnZone(localzone.Command)
	call.Presence = in.presence.Arrive(call.Way, call.Caller)
	defer call.Presence.Leave()
	defer in.league.Call()()
	in.maintenance.Maintain()
	in.maintenance.EachDay()
	session.Run(ctx, *call, in.services(log))
}

func (in *Installation) services(log *slog.Logger) ui.Services {
	return ui.Services{
		Clock:    in.clock,
		Settings: in.settings,
		Games:    in.games,
		Events:   in.events,
		News:     in.news,
		League:   in.league,
		Accounts: in.accounts,
		Log:      log,

		OpenSysop: sysop.Opener(in.Admin),
	}
}
