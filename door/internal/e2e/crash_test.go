//go:build unix

package e2e

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

var kills = flag.Int("kills", 12, "how many processes TestNothingIsLostToKill9 kills, half of them doors")

// A victim is a process under play. Once it is killed its callers' waits fail,
// which ends their goroutines but not the test.
type victim struct {
	testing.TB
	killed  atomic.Bool
	playing sync.WaitGroup // done when each caller is at the table
	callers sync.WaitGroup
}

func (v *victim) Fatalf(format string, args ...any) {
	if !v.killed.Load() {
		v.Errorf(format, args...)
	}
	runtime.Goexit()
}

func (v *victim) seat(w *winner, c *doortest.Caller) {
	v.playing.Add(1)
	seated := sync.OnceFunc(v.playing.Done)
	v.callers.Go(func() {
		defer c.HangUp()
		defer seated()
		w.play(v, c, seated)
	})
}

func (v *victim) killSoon(p *os.Process) {
	const longest = 300 * time.Millisecond
	v.playing.Wait()
	time.Sleep(rand.N(longest))
	v.killed.Store(true)
	if err := p.Kill(); err != nil {
		v.Error(err)
	}
	v.callers.Wait()
}

// A winner wins the same deal of Classic over and over. Progress is counted in
// moves over all those games.
type winner struct {
	name       string
	win        []engine.Move
	seen, sent int
}

// play goes on until the line drops. Moves go singly or in bursts, so that
// kills fall on deals and results as well.
func (w *winner) play(t doortest.T, c *doortest.Caller, seated func()) {
	c.WaitMenu()
	for deal := "C"; ; deal = "N" {
		g := doortest.NewGame(t, engine.Classic(5), classicDeal())
		for _, m := range w.win[:w.seen%len(w.win)] {
			g.Apply(m)
		}
		for keys := deal; !g.Position.Won(); {
			c.Do(keys, fmt.Sprintf("Pass %d/5", g.Position.Pass()))
			c.WaitCards(&g.Position)
			w.seen = w.sent
			seated()
			rest := w.win[w.seen%len(w.win):]
			burst := min(len(rest), 1+rand.N(2)*rand.N(60))
			w.sent += burst
			if keys = g.Keys(rest[:burst]...); g.Position.Won() {
				c.Do(keys, "You won")
			}
		}
		w.seen = w.sent
		skipCascade(c)
	}
}

// audit checks the database against what the winner saw, and moves them on to
// where it stands. It returns how many games they have won.
func (w *winner) audit(t *testing.T, db *sql.DB) (wins int) {
	t.Helper()
	var moves, games, dealt, prizes, counted, ranked int
	hostMust(t, db.QueryRow(`SELECT file_deals, free_games,
		(SELECT count(*) FROM results WHERE player = p.id),
		(SELECT count(*) FROM games WHERE player = p.id),
		(SELECT total(length(actions) / 6) FROM games WHERE player = p.id),
		(SELECT total(won) FROM statistics WHERE player = p.id),
		(SELECT total(wins) FROM standings WHERE player = p.id AND period = 'all')
		FROM players p WHERE name = ?`, w.name).Scan(&dealt, &prizes, &wins, &games, &moves, &counted, &ranked))
	saved := wins*len(w.win) + moves
	if saved < w.seen || saved > w.sent {
		t.Fatalf("%s saw %d moves and sent %d, but %d are saved", w.name, w.seen, w.sent, saved)
	}
	if dealt != wins+games || prizes != wins || counted != wins || ranked != wins {
		t.Fatalf("%s has %d results and %d games in play, but %d deals, %d prizes, %d wins in statistics and %d on the board",
			w.name, wins, games, dealt, prizes, counted, ranked)
	}
	w.seen, w.sent = saved, saved
	return wins
}

// A server and a door play on one database, and each is killed at a moment of
// its own, so the other has to go on beside whatever locks it held.
func TestNothingIsLostToKill9(t *testing.T) {
	t.Parallel()
	const mostGames = 5000
	site := doortest.NewInstallation(t, rloginOnLoopback+"[classic]\ngames_per_day = 0\n", slices.Repeat([]engine.Deal{classicDeal()}, mostGames)...)
	_, win := classicGame(t)
	winners := []*winner{{name: "Ada", win: win}, {name: "Bob", win: win}, {name: "Cy", win: win}, {name: "Di", win: win}}
	var moves, wins int
	for round := range *kills / 2 {
		passed := t.Run(fmt.Sprint(round), func(t *testing.T) {
			s, server := site.Serve(binary), &victim{TB: t}
			for _, w := range winners[1:] {
				server.seat(w, doortest.NewCaller(server, dialRLogin(t, s, "[BBS]"+w.name), doortest.CP437()))
			}
			door, pipes := &victim{TB: t}, hostPipes(t)
			node := startDoor(door, site, pipes, site.WriteDrop(doortest.Drop{Alias: winners[0].name}), doortest.CP437())
			pipes.stdout.Close() // or the caller would not see the line drop
			door.seat(winners[0], node.Caller)

			var killers sync.WaitGroup
			door.playing.Wait()
			server.playing.Wait()
			killers.Go(func() { server.killSoon(s.Process) })
			killers.Go(func() { door.killSoon(node.cmd.Process) })
			killers.Wait()
			_, _ = s.Wait(), node.exitStatus()

			// Read-only, so that the log is left for the next round to recover.
			db, err := sql.Open("sqlite", "file:"+databaseOf(site)+"?mode=ro")
			hostMust(t, err)
			defer db.Close()
			wantSound(t, db)
			moves, wins = 0, 0
			for _, w := range winners {
				wins += w.audit(t, db)
				moves += w.seen
			}
		})
		if !passed {
			return
		}
	}
	t.Logf("%d kills, over %d moves and %d games won", *kills/2*2, moves, wins)
}
