package game

import (
	"time"

	"soldoor/engine"
)

// The least time that keys take on a game's clock. A person is seldom that quick; keys
// pasted blind, which mostly miss, are.
const (
	moveTime = time.Second / 2
	missTime = time.Second // a try that played nothing
)

// LeastTime returns what a game's clock reads at least, after so many moves keyed and
// so many tries that played nothing.
func (m *Mode) LeastTime(keyed, misses int) time.Duration {
	least := time.Duration(keyed)*moveTime + time.Duration(misses)*missTime
	if m == Race {
		return min(least, RaceTime)
	}
	return least
}

// Keyed counts the actions that took a key each.
func (a Actions) Keyed() (count int) {
	for i := range a.Len() {
		if TakesKey(a.At(i).Kind) {
			count++
		}
	}
	return count
}

// TakesKey reports whether an action of a kind has a key to itself.
func TakesKey(kind engine.ActionKind) bool { return kind != engine.Auto && kind != engine.Wait }
