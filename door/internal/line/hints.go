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

// SetType records the name that a terminal gives itself, made safe to log.
func (t *Terminal) SetType(name string) {
	name = strings.TrimSpace(strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' {
			return -1
		}
		return r
	}, name))
	t.Type = strings.ToLower(name[:min(len(name), MaxTypeLen)])
}

// Hints is the Terminal and Changed half of a Line, safe for concurrent use.
type Hints struct {
	mu       sync.Mutex
	terminal Terminal
	changed  chan struct{}
}

// FixedHints is for a line that never learns more than t.
func FixedHints(t Terminal) *Hints { return &Hints{terminal: t} }

// LiveHints is for a line that starts with t and will call Update.
func LiveHints(t Terminal) *Hints {
	return &Hints{terminal: t, changed: make(chan struct{}, 1)}
}

// Terminal is what is known so far.
func (h *Hints) Terminal() Terminal {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.terminal
}

// Changed holds one signal for all the changes since it was last received from.
func (h *Hints) Changed() <-chan struct{} { return h.changed }

// Update applies edit, and signals if that made a difference. It never waits.
func (h *Hints) Update(edit func(*Terminal)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	before := h.terminal
	edit(&h.terminal)
	if h.terminal == before {
		return
	}
	select {
	case h.changed <- struct{}{}:
	default:
	}
}

// Settle withdraws the signal for changes made while the line was being opened.
func (h *Hints) Settle() {
	select {
	case <-h.changed:
	default:
	}
}
