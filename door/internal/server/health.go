package server

import (
	"io"
	"log/slog"
	"net/http"
	"time"

	"golang.org/x/sync/singleflight"

	"soldoor/door/internal/testbuild"
)

const (
	// verdictLife keeps any number of probes from costing the database more than a move a second.
	verdictLife = time.Second
	// verdictWait is less than a write waits for a lock, so that a probe hears before it gives up.
	verdictWait = 2 * time.Second
)

// health answers /healthz.
type health struct {
	trySave func() error
	log     *slog.Logger
	trial   singleflight.Group

	// Only the one trial that is under way uses these.
	fault error
	until time.Time
}

func (h *health) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if !h.isGood() {
		http.Error(w, "Games cannot be saved. The sysop's log says why.", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	_, _ = io.WriteString(w, "ok\n")
}

func (h *health) isGood() bool {
	select {
	case verdict := <-h.trial.DoChan("", func() (any, error) { return nil, h.verdict() }):
		return verdict.Err == nil
	case <-time.After(verdictWait):
		return false
	}
}

func (h *health) verdict() error {
	if time.Now().Before(h.until) {
		return h.fault
	}
	fault := h.trySave()
	switch {
	case fault != nil && h.fault == nil:
		h.log.Error("games cannot be saved", "cause", fault)
	case fault == nil && h.fault != nil:
		h.log.Info("games can be saved again")
	}
	h.fault, h.until = fault, time.Now().Add(testbuild.Lock.Of(verdictLife))
	return fault
}
