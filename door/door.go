// Package door is the whole game behind one type: Open a [Door] on an
// installation, then serve callers from the network, from a BBS or on this
// terminal, or do the sysop's chores.
package door

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"soldoor/door/internal/account"
	"soldoor/door/internal/admin"
	"soldoor/door/internal/backup"
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/server"
	"soldoor/door/internal/session"
	"soldoor/door/internal/store"
	"soldoor/door/internal/ui"
)

// Options say which installation to open. The zero value finds it as the
// soldoor command does.
type Options struct {
	ConfigFile string // in place of the search for sysop.toml
	DataDir    string // in place of the configured data folder
	// Existing is for the sysop's chores: nothing is made at the start, and a
	// missing database is an error, so a mistyped folder cannot pass for an empty one.
	Existing bool
	// Named is milder: a missing database is made only where a sysop.toml or DataDir puts it.
	Named bool
	// Log, if set, gets a copy of what goes to the log file.
	Log io.Writer
	// Progress, if set, is told how an upgrade of the database is getting on.
	Progress io.Writer
	// Program, if set, is the path of the soldoor command. A door leaves it the upgrade and
	// the daily backup of a large database, which may take longer than a call.
	Program string
	// Now and Random replace the games' clock and their randomness, which picks
	// deal numbers and the column for a tap.
	// Both must be safe for concurrent use.
	Now    func() time.Time
	Random func() uint64
	// Release is the program's version, which a league's other BBSes are told.
	Release string
}

func (o Options) clock() func() time.Time {
	if o.Now == nil {
		return time.Now
	}
	return o.Now
}

// A Door is an open installation. Any number of processes may have the same one
// open, and its methods are safe for concurrent use.
type Door struct {
	store     *store.Store
	games     *play.Service
	accounts  *account.Service
	events    *event.Service
	news      *news.Service
	league    *league.Service
	bulletins *bulletin.Keeper
	backups   *backup.Keeper
	presence  *presence.Process
	admin     *admin.Admin
	log       *slog.Logger
	logFile   *server.Log
	program   string
	// servedBBS means that a host is waiting for this process to exit.
	servedBBS atomic.Bool
}

// Open reads the configuration and opens the database, making it on first use. One of an
// older format is copied to the backup folder and upgraded, here or by another process.
func Open(opts Options) (*Door, error) {
	return open(opts, func(cfg *config.Config) error { return opts.upgrade(context.Background(), cfg) })
}

func open(opts Options, upgrade upgrader) (*Door, error) {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return nil, err
	}
	if opts.Existing || opts.Named && cfg.File == "" && opts.DataDir == "" {
		if _, err := os.Stat(filepath.Join(cfg.Data, store.FileName)); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no database in %s: name your installation with --config or --data, or start the game once to make it", cfg.Data)
		}
	} else if _, err := cfg.DealFile.First(); err != nil {
		return nil, err
	}
	d := &Door{program: opts.Program}
	if d.store, err = openStore(&cfg, upgrade); err != nil {
		return nil, err
	}
	if d.logFile, err = server.OpenLog(cfg.Data, opts.Log); err != nil {
		d.store.Close()
		return nil, err
	}
	d.log = slog.New(slog.NewTextHandler(d.logFile, nil))
	d.store.OnWarning(func(warning string) { d.log.Warn(warning) })

	sources := play.Sources{Now: opts.clock(), Random: cryptoRandom}
	if opts.Random != nil {
		sources.Random = opts.Random
	}
	republish := func() { d.bulletins.Changed() }
	resultsChanged := func() {
		republish()
		d.league.Nudge()
	}
	d.games = play.New(&cfg, d.store, sources, resultsChanged)
	d.accounts = account.New(d.store, sources.Now)
	d.events = event.New(d.games, d.store, resultsChanged)
	d.news = news.New(d.games, d.store, republish)
	d.league = league.New(d.games, d.store, cmp.Or(opts.Release, "devel"), d.log, republish)
	d.bulletins = bulletin.Keep(d.games, d.events, d.news, d.league, d.log)
	d.backups = &backup.Keeper{Store: d.store, Config: d.games.Config, Now: sources.Now, Log: d.log}
	d.presence = presence.New(d.store, d.games.Config, d.log)
	d.admin = &admin.Admin{Store: d.store, Games: d.games, Events: d.events, Accounts: d.accounts, Bulletins: d.bulletins, News: d.news, League: d.league, Log: d.log, DataFlag: opts.DataDir}
	if !opts.Existing {
		// They may be missing, or from an earlier day or other settings.
		d.bulletins.Changed()
	}
	return d, nil
}

// Close closes the installation, once its callers have been served.
func (d *Door) Close() error {
	d.presence.Close()
	d.league.Close()
	if d.servedBBS.Load() {
		d.bulletins.CloseInHaste()
	} else {
		d.bulletins.Close()
	}
	d.backups.Close()
	return errors.Join(d.store.Close(), d.logFile.Close())
}

func cryptoRandom() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}

// serveCall runs one call, however it came in.
func (d *Door) serveCall(ctx context.Context, call session.Call, log *slog.Logger) {
	call.Presence = d.presence.Arrive(call.Way, call.Caller)
	defer call.Presence.Leave()
	defer d.league.Call()()
	session.Run(ctx, call, ui.Services{Games: d.games, Events: d.events, News: d.news, League: d.league, Accounts: d.accounts, Log: log})
}
