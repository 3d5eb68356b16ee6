//go:build linux

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
)

// processorTime adds up the threads' times, which unlike the process's are not
// rounded to ticks.
func (n *doorNode) processorTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", n.cmd.Process.Pid))
	for _, thread := range threads {
		text, err := os.ReadFile(thread)
		hostMust(n.t, err)
		var ran time.Duration
		_, err = fmt.Sscan(string(text), &ran)
		hostMust(n.t, err)
		total += ran
	}
	return total
}

// awaitSpareDeals returns once the solver, which takes a whole core, has stopped for
// longer than its pause between searches.
func (n *doorNode) awaitSpareDeals() {
	const window = 5 * time.Second
	for {
		before := n.processorTime()
		time.Sleep(window)
		if n.processorTime()-before < window/10 {
			return
		}
	}
}

// BenchmarkDoorIdle measures a door whose caller sits at the menu, over two heartbeats.
// The work that a new installation does once comes first, and has its own figure.
func BenchmarkDoorIdle(b *testing.B) {
	const watched = 30 * time.Second
	n := enterDoor(b, doortest.NewInstallation(b, "idle_minutes = 0"), cookedPty(b), doorAda)
	n.awaitSpareDeals()
	before := n.processorTime()
	for b.Loop() {
		time.Sleep(watched)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(before.Seconds(), "first-CPU-s")
	b.ReportMetric(100*float64(n.processorTime()-before)/float64(b.Elapsed()), "%-of-a-core")
}
