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

var (
	kills = flag.Int("kills", 12, "how many processes the crash test kills; each chore is killed a third as often")
	seed  = flag.Uint64("seed", 1, "what the crash test's bursts of keys and moments for kills follow from")
)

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

// killAfter kills at the first moment after a delay of which holds is true.
func (v *victim) killAfter(delay time.Duration, p *os.Process, holds func(*os.Process) bool) {
	time.Sleep(delay)
	if !freezeWhen(v, p, func() bool { return holds(p) }) {
		v.Error("the kill did not land where it was meant to")
	}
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
	random     *rand.Rand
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
			burst := min(len(rest), 1+w.random.IntN(2)*w.random.IntN(60))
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
	mostGames := 10 * *kills
	site := doortest.NewInstallation(t, rloginOnLoopback+"[classic]\ngames_per_day = 0\n", slices.Repeat([]engine.Deal{classicDeal()}, mostGames)...)
	_, win := classicGame(t)
	var winners []*winner
	for i, name := range []string{"Ada", "Bob", "Cy", "Di"} {
		winners = append(winners, &winner{name: name, win: win, random: rand.New(rand.NewPCG(*seed, uint64(i+1)))})
	}
	moments := rand.New(rand.NewPCG(*seed, 0))
	t.Log("the seed is", *seed)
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
			// Every other round's kills wait for a write. The rest land anywhere.
			moment := func(p *os.Process) bool { return round%2 == 1 || inTransaction(site, p) }
			const longest = int64(300 * time.Millisecond)
			serverDelay, doorDelay := time.Duration(moments.Int64N(longest)), time.Duration(moments.Int64N(longest))
			killers.Go(func() { server.killAfter(serverDelay, s.Process, moment) })
			killers.Go(func() { door.killAfter(doorDelay, node.cmd.Process, moment) })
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
