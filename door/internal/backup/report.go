package backup

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// longestSilence is how long a report goes without a sign of life.
const longestSilence = 5 * time.Second

// A report tells the sysop how an upgrade is getting on.
type report struct {
	out   io.Writer
	begun time.Time

	mu    sync.Mutex
	timer *time.Timer // nil once stopped
}

func startReport(out io.Writer) *report {
	r := &report{out: out, begun: time.Now()}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer = time.AfterFunc(longestSilence, func() {
		r.say("still at it after %v", time.Since(r.begun).Round(time.Second))
	})
	return r
}

func (r *report) say(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil || r.out == nil {
		return
	}
	fmt.Fprintf(r.out, "soldoor: "+format+"\n", args...)
	r.timer.Reset(longestSilence)
}

func (r *report) stop() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer.Stop()
	r.timer = nil
}
