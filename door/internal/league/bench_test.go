package league_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

const (
	crowdBBSes, crowdPlayers = 100, 100
	// classicGames is all that a day allows, unless the sysop has changed that.
	classicGames = 5
)

// A meter passes connections on to an address, and counts the bytes both ways.
type meter struct{ bytes atomic.Int64 }

func (m *meter) Write(p []byte) (int, error) {
	m.bytes.Add(int64(len(p)))
	return len(p), nil
}

func (m *meter) relay(t testing.TB, from, to string) {
	l, err := net.Listen("tcp", from)
	must(t, err)
	t.Cleanup(func() { l.Close() })
	pump := func(to, from net.Conn) {
		defer to.Close()
		_, _ = io.Copy(to, io.TeeReader(from, m))
	}
	go func() {
		for member, err := l.Accept(); err == nil; member, err = l.Accept() {
			if hub, err := net.Dial("tcp", to); err == nil {
				go pump(hub, member)
				go pump(member, hub)
			}
		}
	}()
}

// A crowd is a large league, of which one member is real.
type crowd struct {
	*world
	hub, member *bbs
	random      *rand.Rand
	moves       []wire.Moves // of real games, for the others' results to carry
	meter
}

func newCrowd(b *testing.B) *crowd {
	c := &crowd{world: newWorld(b), random: rand.New(rand.NewPCG(1, 100))}
	c.Advance(time.Date(2031, time.September, 1, 12, 0, 0, 0, time.UTC).Sub(c.Now())) // a Monday
	c.hub = c.world.hub()
	listen := doortest.FreeAddress(b)
	c.hub.Configure(fmt.Sprintf("timezone = 'UTC'\nleague.listen = %q", listen))
	c.relay(b, c.hub.address, listen)
	c.hub.serve()
	c.member = c.hub.admit("Byte Cellar", "UTC")
	for i := range crowdBBSes - 2 {
		newForger(c.hub, fmt.Sprint("Board number ", i))
	}
	return c
}

// playSlowly pauses as a person does, since the pauses travel too.
func (c *crowd) playSlowly(table *play.Table, moves []engine.Move) {
	start := c.Now()
	for _, m := range moves {
		if c.Advance(time.Duration(500+c.random.IntN(4000)) * time.Millisecond); table.Outcome() == nil {
			must(c, table.Play(m))
		}
	}
	must(c, table.End())
	c.moves = append(c.moves, wire.MovesOf(table.Outcome().Replay.Actions))
	c.Advance(start.Sub(c.Now()))
}

func (c *crowd) playBlind(table *play.Table, deal uint64) {
	moves, _, err := solver.PlayBlind(
		c.Context(),
		table.Rules(),
		engine.Numbered(deal),
		solver.Strength(c.random.IntN(2)),
	)
	must(c, err)
	c.playSlowly(table, moves)
}

// weekday counts from Monday, and so says which deal of the tournament is today's.
func (c *crowd) weekday() int { return (int(c.Now().Weekday()) + 6) % 7 }

// memberPlays has each player win the Daily, play a deal of the tournament and use up
// their Classic games.
func (c *crowd) memberPlays(n node) {
	week := game.LeagueWeek.On(c.today())
	deals, err := n.db.LeagueCopy.Deals(week)
	must(c, errors.Join(err, n.events.Maintain(), n.events.OpenWeek(c.Context())))
	for i := range crowdPlayers {
		p := n.player(fmt.Sprint("Caller ", i))
		table, err := p.Open(c.Context(), game.Daily)
		must(c, err)
		c.playSlowly(table, c.winOf(table.Position(), solver.DefaultBudget))
		table, err = n.playWeek(p)
		must(c, err)
		c.playBlind(table, deals[c.weekday()])
		for range classicGames {
			table, err = p.Open(c.Context(), game.Classic)
			must(c, err)
			c.playBlind(table, c.dealt.Load())
		}
	}
}

// othersPlay puts a result in each series straight into the hub's database, for each
// player of every other BBS.
func (c *crowd) othersPlay(hub node) {
	bbses, err := hub.db.Hub.BBSes()
	deals, unread := hub.db.HubTables.Deals()
	must(c, errors.Join(err, unread))
	for _, b := range slices.DeleteFunc(bbses, func(b store.HubBBS) bool { return b.Name == c.member.name }) {
		var results []store.HubResult
		for i := range int64(crowdPlayers) {
			for _, series := range game.AllSeries {
				r := store.HubResult{
					Contest: series.On(c.today()),
					Day:     c.today(),
					Name:    fmt.Sprintf("Caller %x", b.ID*7919*(i+1)),
				}
				r.Player, r.Game, r.Deal = game.Tag(
					b.ID*crowdPlayers+i,
				), game.LeagueGameID(
					c.random.Int64(),
				), c.random.Uint64()
				if numbers := deals[r.Contest]; len(numbers) > 0 {
					r.Deal = numbers[c.weekday()%len(numbers)]
				}
				r.Figure, r.Count, r.Moves = c.random.IntN(
					mostFigures[series],
				), 1, string(
					c.moves[c.random.IntN(len(c.moves))],
				)
				results = append(results, r)
			}
		}
		err := hub.db.HubTables.Take(store.Stretch{BBS: b.ID, Upto: 1}, func(rows *store.HubBatch) {
			for _, r := range results {
				if rows.BBSOf(r.Player) == 0 {
					rows.AddPlayer(r.Player, r.Name)
				}
				if rows.HasAnother(r) {
					continue
				}
				rows.Add(r)
				if r.Contest.Series.Deals == 0 {
					rows.NoteArrival(r)
				}
			}
			rows.AddUp(func(game.Contest) int { return game.LeagueGamesPerDay })
		})
		// A request from each would have had this done.
		must(c, errors.Join(err, hub.db.HubTables.Forget(game.LeagueKeepsFrom(c.today()))))
	}
}

var mostFigures = map[*game.Series]int{game.LeagueDaily: 1000, game.LeagueWeek: 53, game.LeagueMonth: 16200}

// BenchmarkADaysSync times one member's sync after a whole day of play, from Monday to
// Friday of some weeks of a league's life. The ninth is as full as a hub gets.
func BenchmarkADaysSync(b *testing.B) {
	c := newCrowd(b)
	for week := 1; week <= 18; week++ {
		measured := slices.Contains([]int{1, 4, 9, 18}, week)
		var times, sizes []float64
		for day := range 7 {
			plays := measured && day < 5
			if plays {
				c.member.onNode(c.memberPlays)
			}
			c.hub.onNode(c.othersPlay)
			c.bytes.Store(0)
			start := time.Now()
			said, err := c.member.trySync()
			if must(b, err); plays {
				times, sizes = append(
					times,
					time.Since(start).Seconds()*1000,
				), append(
					sizes,
					float64(c.bytes.Load())/1000,
				)
				wantWords(b, said+"$", fmt.Sprint("Sent ", crowdPlayers*(2+classicGames), " results"), "tables.\n$")
			}
			c.Advance(24 * time.Hour)
		}
		if measured {
			report(b, fmt.Sprintf("week%02d-ms", week), times)
			report(b, fmt.Sprintf("week%02d-KB", week), sizes)
		}
	}
	b.ReportMetric(0, "ns/op") // it would count the playing
}

func report(b *testing.B, unit string, figures []float64) {
	slices.Sort(figures)
	b.ReportMetric(figures[len(figures)/2], unit)
	b.Logf("%s: %.0f", unit, figures)
}
