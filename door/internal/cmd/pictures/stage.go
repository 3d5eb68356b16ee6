package main

import (
	"context"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/installation"
	"soldoor/door/internal/server"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const settings = `
timezone = "UTC"
[daily]
seed = "pictures"
[telnet]
listen = "127.0.0.1:0"
[rlogin]
listen = "127.0.0.1:0"
allow = ["127.0.0.1"]
`

// A stage is a running door whose clock and deals the script controls.
type stage struct {
	dir    string
	server *server.Server
	close  func()
	clock  atomic.Int64  // Unix seconds
	deal   atomic.Uint64 // the number of any game dealt now
}

func openStage() (*stage, error) {
	dir, err := os.MkdirTemp("", "soldoor-pictures")
	if err != nil {
		return nil, err
	}
	s := &stage{dir: dir}
	s.clock.Store(time.Date(2026, time.September, 30, 9, 0, 0, 0, time.UTC).Unix())
	if err := s.serve(); err != nil {
		os.RemoveAll(dir)
		return nil, err
	}
	return s, nil
}

func (s *stage) serve() error {
	file := filepath.Join(s.dir, "sysop.toml")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		return err
	}
	options := installation.Options{ConfigFile: file, Now: s.now, Random: s.deal.Load}
	d, err := installation.Open(options, installation.ForCalls)
	if err != nil {
		return err
	}
	if s.server, err = d.Listen(installation.Addresses{}); err != nil {
		d.Close()
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		s.server.Serve(ctx)
	}()
	s.close = func() {
		stop()
		<-stopped
		d.Close()
		os.RemoveAll(s.dir)
	}
	return nil
}

func (s *stage) now() time.Time { return time.Unix(s.clock.Load(), 0).UTC() }

func (s *stage) pass(d time.Duration) { s.clock.Add(int64(d / time.Second)) }

// stackDeck moves on to the next deal that is easy to win, and returns it.
func (s *stage) stackDeck(rules engine.Rules) engine.Deal {
	s.deal.Store(doortest.Winnable(rules, s.deal.Load()+1))
	return engine.Numbered(s.deal.Load())
}

// dailyDeal returns today's challenge, which must have been dealt.
func (s *stage) dailyDeal() (engine.Deal, error) {
	db, err := store.Open(filepath.Join(s.dir, "data"))
	if err != nil {
		return engine.Deal{}, err
	}
	defer db.Close()
	today, err := db.Dailies.Deal(game.Day(s.now().Format(time.DateOnly)))
	return today.Deal, err
}
