package installation

import (
	"context"
	"errors"
	"io"
	"os/user"
	"sync/atomic"

	"soldoor/door/internal/account"
	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/dropfile"
	"soldoor/door/internal/line/host"
	"soldoor/door/internal/session"
)

// The realms of players who are vouched for on this machine.
const (
	bbsRealm   = "bbs"
	localRealm = "local"
)

// A Launch is how a BBS has started the door. At most one of Stdio, Socket and
// Connect may be set; with none, the drop file decides.
type Launch struct {
	DropFile string // a file or its folder; empty for $BBSDEV_DRP
	Stdio    bool
	Socket   int    // an inherited socket's handle
	Connect  string // an address, or a port on 127.0.0.1, to connect back to
	Telnet   bool   // the line is the caller's raw telnet
	// OnHangUp, if set, is called once when the line goes dead. RunBBS may
	// then still be waiting for a database that another program has locked.
	OnHangUp func()
}

// serveBBS serves the one caller that a drop file names, until they leave or
// ctx ends. It leaves the terminal and the socket as it found them.
func (in *Installation) serveBBS(ctx context.Context, bbs *bbsLine) (err error) {
	defer func() {
		// Most hosts show a door's stderr to nobody, or only to the caller.
		if err != nil {
			in.log.Error("door did not start", "cause", err)
		}
	}()
	if err := bbs.open(); err != nil {
		return err
	}
	drop, watched := bbs.drop, bbs.watched
	in.backups.Start(in.program)
	cfg := in.settings.Config().Door
	caller := doorCaller(cfg, drop)
	if drop.TimeLeft != nil {
		caller.Deadline = bbs.begun.Add(*drop.TimeLeft)
	}
	log := in.log.With("way", "door", "node", drop.Node)
	call := session.Call{Way: "door", Line: bbs.line, Caller: caller, Charset: line.Charset(cfg.Charset)}
	in.serveCall(ctx, &call, log)
	if !watched.heard.Load() {
		log.Warn("nothing came from the caller; if their screen stayed blank, the door is on the wrong line",
			"cure", host.WrongLineCure)
	}
	in.closeBulletins = in.bulletins.CloseSoon
	if ctx.Err() != nil || watched.dead.Load() {
		in.closeBulletins = in.bulletins.CloseInHaste
	}
	return nil
}

// A watchedLine notes whether anything has come from the caller, and reports a
// hang-up as soon as a Read or a Write meets it.
type watchedLine struct {
	line.Line
	heard    atomic.Bool
	dead     atomic.Bool
	onHangUp func() // may be nil
}

func (w *watchedLine) Read(p []byte) (int, error) {
	n, err := w.Line.Read(p)
	if n > 0 {
		w.heard.Store(true)
	}
	return w.watch(n, err)
}

func (w *watchedLine) Write(p []byte) (int, error) { return w.watch(w.Line.Write(p)) }

func (w *watchedLine) watch(n int, err error) (int, error) {
	if errors.Is(err, io.EOF) && !w.dead.Swap(true) && w.onHangUp != nil {
		w.onHangUp()
	}
	return n, err
}

// doorCaller returns whom a drop file names.
func doorCaller(cfg config.Door, drop dropfile.File) line.Caller {
	caller := line.Caller{Realm: bbsRealm, Name: drop.Name, User: drop.User, Node: drop.Node, Level: drop.Level}
	caller.UniqueNames = drop.UniqueNames
	if drop.IsAlias && drop.RealName != drop.Name {
		caller.RealName = drop.RealName
	}
	if cfg.Name == "real" && !account.IsShared(drop.Name, cfg.Guests) {
		caller.Name = drop.RealName
		return caller
	}
	caller.FormerName = drop.FormerName
	if !drop.IsAlias {
		caller.Privacy = line.MayBePrivate
	}
	return caller
}

// Play runs the game on this terminal, for the player that the user's login names.
func (in *Installation) Play(ctx context.Context) error {
	l, err := host.Console()
	if err != nil {
		return err
	}
	caller := line.Caller{Realm: localRealm, Name: "Player", Privacy: line.MayBePrivate}
	if me, err := user.Current(); err == nil && me.Username != "" {
		caller.Name = me.Username
	}
	in.backups.Start(in.program)
	in.serveCall(ctx, &session.Call{Way: "play", Line: l, Caller: caller, Local: true}, in.log.With("way", "play"))
	return nil
}

// Administer runs the sysop's menu on this terminal. It is no call, so nobody sees it among those who are on.
func (in *Installation) Administer(ctx context.Context) error {
	l, err := host.Console()
	if err != nil {
		return err
	}
	call := session.Call{Way: "admin", Line: l, Caller: line.Caller{AtShell: true}, Local: true}
	session.Run(ctx, call, in.services(in.log.With("way", call.Way)))
	return nil
}
