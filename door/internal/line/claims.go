package line

import (
	"strings"
	"sync"
)

// Limits on what a terminal may claim.
const (
	MaxCols    = 500
	MaxRows    = 200
	MaxTypeLen = 40 // RFC 1091
)

// SetSize records a window size, cut down to the limits. A side of one cell is
// taken as unknown: NetRunner reports 1x1 when it has no answer.
func (t *Terminal) SetSize(cols, rows int) {
	t.Cols, t.Rows = side(cols, MaxCols), side(rows, MaxRows)
}

func side(cells, limit int) int {
	if cells <= 1 {
		return 0
	}
	return min(cells, limit)
}

// SetType records the name that a terminal gives itself, which the protocols limit to ASCII.
func (t *Terminal) SetType(name string) {
	name = strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return -1
		}
		return r
	}, name))
	t.Type = strings.ToLower(name[:min(len(name), MaxTypeLen)])
}

// Claims is the Terminal and Changed half of a Line, safe for concurrent use.
type Claims struct {
	mu       sync.Mutex
	terminal Terminal
	changed  chan struct{}
}

// FixedClaims is for a line that never learns more than t.
func FixedClaims(t Terminal) *Claims { return &Claims{terminal: t} }

// LiveClaims is for a line that starts with t and will call Update.
func LiveClaims(t Terminal) *Claims {
	return &Claims{terminal: t, changed: make(chan struct{}, 1)}
}

// Terminal is what is known so far.
func (c *Claims) Terminal() Terminal {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.terminal
}

// Changed holds one signal for all the changes since it was last received from.
func (c *Claims) Changed() <-chan struct{} { return c.changed }

// Update applies edit, and signals if that made a difference. It never waits.
func (c *Claims) Update(edit func(*Terminal)) {
	c.mu.Lock()
	defer c.mu.Unlock()
	before := c.terminal
	edit(&c.terminal)
	if c.terminal == before {
		return
	}
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// Settle withdraws the signal for changes made while the line was being opened.
func (c *Claims) Settle() {
	select {
	case <-c.changed:
	default:
	}
}
