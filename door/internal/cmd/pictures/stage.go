package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"soldoor/door"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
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
	server *door.Server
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
	d, err := door.Open(door.Options{ConfigFile: file, Now: s.now, Random: s.deal.Load})
	if err != nil {
		return err
	}
	if s.server, err = d.Listen(""); err != nil {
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

// A plan is a position and the moves that win from it.
type plan struct {
	position engine.Position
	moves    []engine.Move
}

func solve(rules engine.Rules, deal engine.Deal, budget int) (*plan, error) {
	position, err := engine.NewPosition(rules, deal)
	if err != nil {
		return nil, err
	}
	result := solver.Solve(context.Background(), position, budget)
	if result.Verdict != solver.Winnable {
		return nil, fmt.Errorf("found no win of %v", deal)
	}
	return &plan{position, result.Moves}, nil
}

// stackDeck moves on to the next deal that is easy to win, and returns the win.
func (s *stage) stackDeck(rules engine.Rules) (p *plan, err error) {
	const easy, tries = 5_000, 1_000
	for range tries {
		if p, err = solve(rules, engine.Numbered(s.deal.Add(1)), easy); err == nil {
			break
		}
	}
	return p, err
}

// dailyPlan returns the win of today's challenge, which must have been dealt.
func (s *stage) dailyPlan(rules engine.Rules) (*plan, error) {
	db, err := store.Open(filepath.Join(s.dir, "data"))
	if err != nil {
		return nil, err
	}
	defer db.Close()
	daily, err := db.DailyDeal(store.Day(s.now().Format(time.DateOnly)))
	if err != nil {
		return nil, err
	}
	return solve(rules, daily.Deal, solver.DefaultBudget)
}
