//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/crypto/bcrypt"
	"golang.org/x/sync/errgroup"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

const (
	configName = "sysop.toml"
	password   = "patience"
	// Players start at different lines of a deal file, which is how the driver
	// knows their cards. The file is long enough for a deal at every key.
	firstDeals = 1000
	mostKeys   = 1000

	configText = `data = "."
idle_minutes = 0
deal_file = "deals.txt"
[classic]
passes = 0
games_per_day = 0
[telnet]
listen = ""
[accounts]
guests = false
[limits]
callers = 100000
`
)

func handleOf(i int) string { return fmt.Sprint("player", i) }

// install makes an installation with an account for each caller.
func install(s settings, dir string) ([]*player, error) {
	var deals strings.Builder
	for number := range uint64(firstDeals + mostKeys) {
		fmt.Fprintln(&deals, engine.Numbered(number))
	}
	for name, text := range map[string]string{configName: configText, "deals.txt": deals.String()} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			return nil, err
		}
	}
	// At the real cost, signing 10,000 players in would take ten minutes.
	cheap, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.MinCost)
	if err != nil {
		return nil, err
	}
	dear, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	if err != nil {
		return nil, err
	}
	db, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	defer db.Close()

	players := make([]*player, s.callers+s.signIns)
	var group errgroup.Group
	group.SetLimit(256)
	for i := range players {
		group.Go(func() error {
			hash := cheap
			if i >= s.callers {
				hash = dear
			}
			who, err := db.Players.Add(store.Identity{Login: handleOf(i)}, handleOf(i), string(hash), time.Now())
			if err != nil {
				return err
			}
			players[i] = newPlayer(s, who, uint64(i%firstDeals))
			_, err = db.Records.Change(who.ID, func(r *store.Record) error {
				r.FileDeals, r.FileFirst = i%firstDeals, engine.Numbered(0).String()
				return nil
			})
			return err
		})
	}
	return players[:s.callers], group.Wait()
}

// writeAsDoor contends with the server for the write lock twice a second, and
// returns how long each write took.
func writeAsDoor(dir string, player game.PlayerID, lasting time.Duration) (waits []time.Duration, err error) {
	db, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	for end := time.Now().Add(lasting); time.Now().Before(end); time.Sleep(time.Second / 2) {
		begun := time.Now()
		// A write that changed nothing would be too cheap.
		if err := db.Players.MarkSeen(player, time.Unix(int64(len(waits)), 0)); err != nil {
			return nil, err
		}
		waits = append(waits, time.Since(begun))
	}
	return waits, nil
}

// verify compares the database with what each player did, move by move.
func verify(dir string, players []*player) (moves, results int, err error) {
	db, err := store.Open(dir)
	if err != nil {
		return 0, 0, err
	}
	defer db.Close()
	for _, p := range players {
		record, err := db.Records.Load(p.ID)
		if err != nil {
			return 0, 0, err
		}
		ended, err := db.Results.Recent(p.ID, p.mode.Board(false), mostKeys)
		if err != nil {
			return 0, 0, err
		}
		if err := p.compare(record.Saved[p.mode].Actions, ended); err != nil {
			return 0, 0, err
		}
		moves += record.Saved[p.mode].Actions.Len()
		for _, r := range ended {
			moves += r.Moves
		}
		results += len(ended)
	}
	return moves, results, nil
}
