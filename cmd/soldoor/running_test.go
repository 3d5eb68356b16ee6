package main

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"
)

// loseAtVegas deals, draws and ends a game.
func loseAtVegas(dir, user string) error {
	return callDoor(dir, "Player "+user, user, "> ", "V", "Score", "~", "Stock: 23", "N", "(Y/N)", "Y", "-$52")
}

func TestBackupsAreWholeWhileNodesWrite(t *testing.T) {
	dir := installed(t)
	must(t, loseAtVegas(dir, "1"))
	var nodes errgroup.Group
	var playing atomic.Int32
	for node := range 3 {
		playing.Add(1)
		nodes.Go(func() (err error) {
			defer playing.Add(-1)
			for game := 0; game < 4 && err == nil; game++ {
				err = loseAtVegas(dir, strconv.Itoa(node+1))
			}
			return err
		})
	}
	defer func() { must(t, nodes.Wait()) }()

	results := 0
	for n, last := 0, false; !last; n++ {
		last = playing.Load() == 0
		file := filepath.Join(dir, fmt.Sprintf("copy%d.db", n))
		succeed(t, dir, "backup", file)
		db, err := sql.Open("sqlite", file)
		must(t, err)
		var integrity string
		var tallied int
		must(t, db.QueryRow(`SELECT (SELECT * FROM pragma_integrity_check), (SELECT count(*) FROM results),
			(SELECT sum(played) FROM statistics)`).Scan(&integrity, &results, &tallied))
		db.Close()
		if integrity != "ok" || results != tallied {
			t.Errorf("%s: integrity %s, %d results, %d in the statistics", file, integrity, results, tallied)
		}
	}
	if results != 13 {
		t.Errorf("the last backup has %d results, not 13", results)
	}
}

func TestTheLogStaysBounded(t *testing.T) {
	const limit = 2 << 20
	dir := installed(t)
	must(t, loseAtVegas(dir, "1"))
	log := filepath.Join(dir, "data", "soldoor.log")
	for _, filler := range []string{"first\n", "again\n"} {
		must(t, os.WriteFile(log, bytes.Repeat([]byte(filler), limit/len(filler)), 0o644))
		must(t, loseAtVegas(dir, "1"))
		current, err := os.ReadFile(log)
		must(t, err)
		older, err := os.ReadFile(log + ".1")
		must(t, err)
		if len(current) > 1000 || !bytes.Contains(current, []byte("score=-52")) {
			t.Errorf("the log has %d bytes: %.1000q", len(current), current)
		}
		if len(older) > limit+1000 || !bytes.HasPrefix(older, []byte(filler)) {
			t.Errorf("the older log has %d bytes: %.20q", len(older), older)
		}
	}
	if logs, _ := filepath.Glob(log + "*"); len(logs) != 2 {
		t.Errorf("the logs are %v", logs)
	}
}
