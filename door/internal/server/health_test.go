package server

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestManyProbesCostOneWriteAndNoneWaitsForALock(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		writes, lockedFor := 0, time.Duration(0)
		h := &health{log: slog.New(slog.DiscardHandler), trySave: func() error {
			writes++
			time.Sleep(lockedFor)
			return nil
		}}
		probe := func(wantStatus, wantWrites int) {
			var probes sync.WaitGroup
			for range 100 {
				probes.Go(func() {
					answer := httptest.NewRecorder()
					if h.ServeHTTP(answer, nil); answer.Code != wantStatus {
						t.Errorf("got %d, want %d", answer.Code, wantStatus)
					}
				})
			}
			probes.Wait()
			time.Sleep(time.Minute)
			synctest.Wait()
			if writes != wantWrites {
				t.Errorf("%d writes, want %d", writes, wantWrites)
			}
		}
		probe(http.StatusOK, 1)
		lockedFor = 5 * time.Second
		probe(http.StatusServiceUnavailable, 2)
	})
}
