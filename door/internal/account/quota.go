package account

import (
	"maps"
	"sync"
	"time"
)

// A quota allows each key so many uses in a window that opens with its first.
type quota struct {
	uses   int
	window time.Duration

	mu      sync.Mutex
	taken   map[string]usage
	sweepAt int
}

type usage struct {
	count int
	until time.Time
}

func newQuota(uses int, window time.Duration) *quota {
	return &quota{uses: uses, window: window, taken: map[string]usage{}}
}

// take is called before the attempt, so that parallel calls cannot all slip in.
func (q *quota) take(key string, now time.Time) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.taken) >= q.sweepAt {
		maps.DeleteFunc(q.taken, func(_ string, u usage) bool { return !now.Before(u.until) })
		q.sweepAt = 2*len(q.taken) + 64
	}
	u := q.taken[key]
	if !now.Before(u.until) {
		u = usage{until: now.Add(q.window)}
	}
	if u.count >= q.uses {
		return false
	}
	u.count++
	q.taken[key] = u
	return true
}

func (q *quota) giveBack(key string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	u := q.taken[key]
	if u.count > 1 {
		u.count--
		q.taken[key] = u
	} else {
		delete(q.taken, key)
	}
}
