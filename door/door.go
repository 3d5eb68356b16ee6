// Package door is the whole game behind one type: Open a [Door] on an
// installation, then serve callers from the network, from a BBS or on this
// terminal, or do the sysop's chores.
package door

import (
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
	"soldoor/door/internal/bulletin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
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
	// Log, if set, gets a copy of what goes to the log file.
	Log io.Writer
	// Now and Random replace the games' clock and their randomness, which picks
	// deal numbers and the column for a tap.
	// Both must be safe for concurrent use.
	Now    func() time.Time
	Random func() uint64
}

// A Door is an open installation. Any number of processes may have the same one
// open, and its methods are safe for concurrent use.
type Door struct {
	store     *store.Store
	games     *play.Service
	accounts  *account.Service
	events    *event.Service
	news      *news.Service
	bulletins *bulletin.Keeper
	presence  *presence.Process
	admin     *admin.Admin
	log       *slog.Logger
	logFile   *server.Log
	// servedBBS means that a host is waiting for this process to exit.
	servedBBS atomic.Bool
}

// Open reads the configuration and opens the database, making it on first use.
func Open(opts Options) (*Door, error) {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return nil, err
	}
	if opts.Existing {
		if _, err := os.Stat(filepath.Join(cfg.Data, store.FileName)); errors.Is(err, fs.ErrNotExist) {
			return nil, fmt.Errorf("there is no database in %s: name your installation with --config or --data, or start the game once to make it", cfg.Data)
		}
	} else if _, err := cfg.DealFile.First(); err != nil {
		return nil, err
	}
	d := &Door{}
	if d.store, err = store.Open(cfg.Data); err != nil {
		return nil, err
	}
	if d.logFile, err = server.OpenLog(cfg.Data, opts.Log); err != nil {
		d.store.Close()
		return nil, err
	}
	d.log = slog.New(slog.NewTextHandler(d.logFile, nil))
	d.store.OnWarning(func(warning string) { d.log.Warn(warning) })

	sources := play.Sources{Now: time.Now, Random: cryptoRandom}
	if opts.Now != nil {
		sources.Now = opts.Now
	}
	if opts.Random != nil {
		sources.Random = opts.Random
	}
	d.games = play.New(&cfg, d.store, sources, func() { d.bulletins.Changed() })
	d.accounts = account.New(d.store, sources.Now)
	d.events = event.New(d.games, d.store, func() { d.bulletins.Changed() })
	d.news = news.New(d.games, d.store, func() { d.bulletins.Changed() })
	d.bulletins = bulletin.Keep(d.games, d.events, d.news, d.log)
	d.presence = presence.New(d.store, d.games.Config, d.log)
	d.admin = &admin.Admin{Store: d.store, Games: d.games, Events: d.events, Accounts: d.accounts, Bulletins: d.bulletins, News: d.news, Log: d.log, DataFlag: opts.DataDir}
	if !opts.Existing {
		// They may be missing, or from an earlier day or other settings.
		d.bulletins.Changed()
	}
	return d, nil
}

// Close closes the installation, once its callers have been served.
func (d *Door) Close() error {
	d.presence.Close()
	if d.servedBBS.Load() {
		d.bulletins.CloseInHaste()
	} else {
		d.bulletins.Close()
	}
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
	session.Run(ctx, call, ui.Services{Games: d.games, Events: d.events, News: d.news, Accounts: d.accounts, Log: log})
}
