package league_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/cli"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
)

// asProcess makes the test binary a BBS's own process, whose clock is that file.
const asProcess = "LEAGUE_TEST_CLOCK"

func TestMain(m *testing.M) {
	if os.Getenv(asProcess) == "" {
		m.Run()
	} else {
		os.Exit(runProcess(os.Args[1], os.Args[2]))
	}
}

// runProcess serves or syncs. A number on its input is a fuse: it gets a kill -9 at so
// many more readings of the clock, which is a spot that the test can choose.
func runProcess(command, config string) (status int) {
	var left atomic.Int64
	go func() {
		var readings int64
		_, _ = fmt.Scan(&readings)
		left.Store(readings)
	}()
	options := door.Options{ConfigFile: config, Log: os.Stderr, Now: func() time.Time {
		if self, _ := os.FindProcess(os.Getpid()); left.Add(-1) == 0 {
			_ = self.Kill()
		}
		text, _ := os.ReadFile(os.Getenv(asProcess))
		now, _ := time.Parse(time.RFC3339, string(text))
		return now
	}}
	args := []string{"league", "sync"}
	if command == "serve" {
		args = []string{"serve", "--listen", "127.0.0.1:0"}
	}
	return cli.Main(args, io.Discard, os.Stderr, options)
}

// A season is a league of separate processes, and the test's own record of it.
type season struct {
	*world
	random    *rand.Rand
	clockFile string
	hub       *bbs
	server    *doortest.Server
	hubsFuse  io.Writer
	played    []playedGame
	cuts      map[string]int
}

type playedGame struct {
	game.Result
	at     *bbs
	player string
	series *game.Series
}

func (s *season) process(command string, b *bbs) *exec.Cmd {
	cmd := exec.CommandContext(s.Context(), os.Args[0], command, b.Config)
	cmd.Env = append(os.Environ(), asProcess+"="+s.clockFile)
	return cmd
}

func (s *season) pass(d time.Duration) {
	s.Advance(d)
	must(s, os.WriteFile(s.clockFile+".new", []byte(s.Now().Format(time.RFC3339)), 0o600))
	must(s, os.Rename(s.clockFile+".new", s.clockFile))
}

func (s *season) startHub() {
	cmd := s.process("serve", s.hub)
	fuse, err := cmd.StdinPipe()
	must(s, err)
	s.server, s.hubsFuse = s.hub.Start(cmd), fuse
	s.server.AddrOf("league")
}

func (s *season) killHub() {
	_ = s.server.Process.Kill()
	_ = s.server.Wait()
}

func (s *season) sync(b *bbs) error {
	if said, err := s.process("sync", b).CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", b.name, err, said)
	}
	return nil
}

// syncRoughly may cut a sync short, and may or may not repeat it.
func (s *season) syncRoughly(b *bbs) {
	const readingsInASync = 14
	doomed := s.process("sync", b)
	doomed.Stdin = strings.NewReader(strconv.Itoa(1 + s.random.IntN(readingsInASync)))
	if s.random.IntN(2) == 0 && doomed.Run() != nil {
		s.cuts["member"]++
	}
	for range s.random.IntN(3) {
		must(s, s.sync(b))
	}
}

// cutHub has the hub killed while it answers a member.
func (s *season) cutHub(b *bbs) {
	const readingsInAnAnswer = 8
	fmt.Fprintln(s.hubsFuse, 1+s.random.IntN(readingsInAnAnswer))
	if s.sync(b) != nil {
		s.cuts["hub"]++
	}
	s.killHub()
	s.startHub()
}

// call plays one game or more, whichever of them the player still may.
func (s *season) call(n node, name string) {
	const budget = 5000
	p := n.player(name)
	note := func(series *game.Series, r game.Result) {
		s.played = append(s.played, playedGame{r, n.bbs, name, series})
	}
	if s.random.IntN(2) == 0 && !p.Daily().Finished.Covers(n.clock.Today()) {
		note(game.LeagueDaily, n.winDaily(p, s.random.IntN(4)))
	}
	classic, err := p.Open(s.Context(), game.Classic)
	must(s, err)
	note(game.LeagueMonth, n.playOut(p, classic, []int{3, 10, 20, play.MaxActions}[s.random.IntN(4)], budget))

	must(s, errors.Join(n.events.Maintain(), n.events.OpenWeek(s.Context())))
	if attempt, err := n.playWeek(p); err == nil {
		note(game.LeagueWeek, n.playOut(p, attempt, 1+s.random.IntN(20), budget))
	}
}

// expected returns each contest's lines as the games played make them, without their
// places. After a restore a player can play a deal again, and the first game stands.
func (s *season) expected() map[game.Contest]map[string]scoreLine {
	tables, seen := map[game.Contest]map[string]scoreLine{}, map[string]bool{}
	for _, g := range s.played {
		contest, who := g.series.On(g.Day), g.player+" "+g.at.name
		if deal := fmt.Sprint(who, contest, g.Number); seen[deal] {
			continue
		} else if seen[deal] = true; tables[contest] == nil {
			tables[contest] = map[string]scoreLine{}
		}
		line := tables[contest][who]
		switch line.Name, line.BBS = g.player, g.at.name; g.series {
		case game.LeagueDaily:
			line.Moves, line.Tries = g.DayMoves, 1
		case game.LeagueWeek:
			line.Played++
		case game.LeagueMonth:
			if line.Points += float64(g.Score); g.Won {
				line.Wins++
			}
		}
		tables[contest][who] = line
	}
	return tables
}

func (s *season) backUp(b *bbs) (file string) {
	file = filepath.Join(s.TempDir(), "backup.db")
	b.must("backup", file)
	return file
}

func TestThirtyDaysOfMishaps(t *testing.T) {
	t.Parallel()
	s := &season{
		world:     newWorld(t),
		random:    rand.New(rand.NewPCG(1, 17)),
		clockFile: filepath.Join(t.TempDir(), "clock"),
		cuts:      map[string]int{},
	}
	s.pass(0)
	s.hub = s.world.hub()
	s.startHub()
	members := []*bbs{
		s.hub.admit("Byte Cellar", "Pacific/Auckland"),
		s.hub.admit("Cactus", "America/Los_Angeles"),
		s.hub.admit("Delhi Belly", "Asia/Kolkata"),
	}
	all, restored := append([]*bbs{s.hub}, members...), members[0]

	var days []game.Day
	var memberBackup, hubBackup string
	var playedAtBackup int
	for day := 1; day <= 30; day++ {
		days = append(days, s.today())
		switch day {
		case 5:
			memberBackup = s.backUp(restored)
		case 10:
			must(t, s.sync(restored))
			restored.must("restore", "--yes", memberBackup)
		case 11:
			hubBackup, playedAtBackup = s.backUp(s.hub), len(s.played)
		case 17:
			s.killHub()
			s.hub.must("restore", "--yes", hubBackup)
			// What was played on the hub's own BBS since was in that database alone.
			s.played = append(
				s.played[:playedAtBackup],
				slices.DeleteFunc(s.played[playedAtBackup:], func(g playedGame) bool { return g.at == s.hub })...)
			s.startHub()
		case 23:
			s.killHub()
		case 26:
			s.startHub()
		}
		for _, b := range all {
			b.onNode(func(n node) {
				s.call(n, "Ada")
				s.call(n, []string{"Bob", "Cy", "Dot"}[s.random.IntN(3)])
			})
			s.pass(6 * time.Hour)
			if down := day >= 23 && day < 26; down && b != s.hub {
				wantError(t, s.sync(b), "cannot reach the hub")
			} else if b != s.hub {
				if day%3 == 0 && b == members[day/3%3] {
					s.cutHub(b)
				}
				s.syncRoughly(b)
			}
		}
	}
	for _, b := range slices.Concat(members, all) {
		must(t, s.sync(b))
	}

	days = append(days, s.today(), s.today().Plus(1))
	hubs := s.hub.scores(days...)
	for _, b := range members {
		if got := b.scores(days...); !reflect.DeepEqual(got, hubs) {
			t.Errorf("%s has the tables\n%v\nand the hub has\n%v", b.name, got, hubs)
		}
	}
	expected := s.expected()
	for i, day := range days {
		bySeries := map[*game.Series][]scoreLine{
			game.LeagueDaily: hubs[i].Daily,
			game.LeagueWeek:  hubs[i].Tournament,
			game.LeagueMonth: hubs[i].Classic,
		}
		for series, lines := range bySeries {
			got := map[string]scoreLine{}
			for _, l := range lines {
				if l.Place = 0; series == game.LeagueWeek {
					l.Points = 0
				}
				got[l.Name+" "+l.BBS] = l
			}
			if want := expected[series.On(day)]; len(got) != len(lines) || !maps.Equal(got, want) {
				t.Errorf("the %s has\n%v\nbut what was played makes\n%v", series.On(day).Title(), lines, want)
			}
		}
	}
	t.Logf("%d games in %d contests; syncs cut by a kill: %v", len(s.played), len(expected), s.cuts)
	if s.cuts["member"] < 10 || s.cuts["hub"] < 5 || len(expected) < 30 ||
		strings.Contains(s.server.Log(), "level=ERROR") {
		t.Errorf("the season was too mild, or the hub logged an error:\n%s", s.server.Log())
	}
}
