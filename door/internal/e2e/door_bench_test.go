//go:build linux

package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// fillDoorDatabase records 100,000 finished games: 1,000 players' last 100, on
// every board but the daily, over two years.
func fillDoorDatabase(b *testing.B, site *doortest.Installation) {
	const players, games = 1000, 100
	s, err := store.Open(site.Data)
	hostMust(b, err)
	defer s.Close()
	boards := []game.Board{game.Classic.Board(true), game.Standard.Board(false), game.Standard.Board(true), game.Vegas.Board(false), game.Vegas.Board(true)}
	now := time.Now()
	for i := range players {
		who := store.Identity{Realm: "bbs", Login: fmt.Sprintf("caller %d\t1", i)}
		player, err := s.Players.Add(who, fmt.Sprint("Caller ", i), "", now)
		hostMust(b, err)
		_, err = s.Records.Change(player.ID, func(r *store.Record) error {
			for n := range games {
				ended, score, won := now.AddDate(0, 0, -7*(games-1-n)), (i*n*37)%9000, (i+n)%4 == 0
				r.Finished = append(r.Finished, store.FinishedGame{Result: game.Result{
					Board: boards[(i+n)%len(boards)], Ended: ended, Day: game.Day(ended.Format(time.DateOnly)),
					Score: score, Won: won, Seconds: 300, Moves: 90, OnBoards: true, RankedScore: score, RankedWon: won,
				}})
			}
			return nil
		})
		hostMust(b, err)
	}
}

// peakMB asks /proc, since a child's rusage counts its parent's memory too.
func (n *doorNode) peakMB() float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", n.cmd.Process.Pid))
	hostMust(n.t, err)
	kiB, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	hostMust(n.t, err)
	return float64(kiB) * 1024 / 1e6
}

func reportDoorTimes(b *testing.B, prefix string, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // it would count the setting up
	b.ReportMetric(times[len(times)/2].Seconds()*1000, prefix+"median-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, prefix+"worst-ms")
}

// BenchmarkDoorStart times a door from before its exec until the menu, with its
// leaders, is on the emulator's screen.
func BenchmarkDoorStart(b *testing.B) {
	site := doortest.NewInstallation(b, "")
	fillDoorDatabase(b, site)
	binary.Path(b)
	var times []time.Duration
	var peaks []float64
	for b.Loop() {
		n := enterDoor(b, site, cookedPty(b), doortest.Drop{Alias: "Caller 7"})
		times = append(times, time.Since(n.started))
		peaks = append(peaks, n.peakMB())
		n.WaitGone("Nobody yet")
		n.Send("Q")
		n.waitExit()
		n.HangUp()
	}
	reportDoorTimes(b, "", times)
	slices.Sort(peaks)
	b.ReportMetric(peaks[len(peaks)/2], "median-MB")
	b.ReportMetric(peaks[len(peaks)-1], "worst-MB")
}

// undecidedDeal is one whose first hint uses up the solver's whole budget.
const undecidedDeal = 3590

// BenchmarkDoorExit times a door from a hang-up until its process has gone.
func BenchmarkDoorExit(b *testing.B) {
	busy := map[string]func(*testing.B, *doortest.Installation, *doorNode){
		"idle":    func(*testing.B, *doortest.Installation, *doorNode) {},
		"solving": func(_ *testing.B, _ *doortest.Installation, n *doorNode) { n.Send("+") },
		"locked": func(b *testing.B, site *doortest.Installation, n *doorNode) {
			lockDoorDatabase(b, site)
			n.Send(doortest.Enter)
		},
	}
	for state, enter := range busy {
		for name, hangUp := range doorHangUps {
			b.Run(state+"/"+name, func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					site := doortest.NewInstallation(b, "", engine.Numbered(undecidedDeal))
					n := enterDoor(b, site, cookedPty(b), doorAda)
					n.Do("S", "Score 0")
					enter(b, site, n)
					time.Sleep(20 * time.Millisecond) // nothing shows that the work has begun
					times = append(times, n.exitTime(hangUp))
				}
				reportDoorTimes(b, "", times)
			})
		}
	}
}

// BenchmarkDoorWithAHangingHub times a start, and a hang-up in mid-sync, beside those
// of a door that is in no league.
func BenchmarkDoorWithAHangingHub(b *testing.B) {
	alone, member := doortest.NewInstallation(b, ""), doortest.NewInstallation(b, "")
	fillDoorDatabase(b, alone)
	fillDoorDatabase(b, member)
	calls := joinHangingHub(b, member)
	times := map[string][]time.Duration{}
	for b.Loop() {
		for name, site := range map[string]*doortest.Installation{"alone": alone, "member": member} {
			wanted := calls.Load()
			if site == member {
				makeSyncDue(b, member)
				wanted++
			}
			n := enterDoor(b, site, cookedPty(b), doortest.Drop{Alias: "Caller 7"})
			times[name+"-start"] = append(times[name+"-start"], time.Since(n.started))
			awaitCalls(b, calls, wanted)
			times[name+"-exit"] = append(times[name+"-exit"], n.exitTime(doorHangUps["EOF"]))
		}
	}
	for name, all := range times {
		reportDoorTimes(b, name+"-", all)
	}
}
