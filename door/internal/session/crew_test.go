package session

import (
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func TestNoStepWaitsForAnotherAndAnIdleCrewLeaves(t *testing.T) {
	const calls = 2 * mostIdleWorkers
	// The bubble would deadlock if a step were held up, or a worker stayed.
	synctest.Test(t, func(t *testing.T) {
		crew := NewCrew()
		var working, served sync.WaitGroup
		working.Add(calls)
		for range calls {
			served.Go(func() {
				crew.take(newStep(func() {
					working.Done()
					working.Wait()
				}))
			})
		}
		served.Wait()
		synctest.Wait()
		if idle := crew.idle.Load(); idle != mostIdleWorkers {
			t.Errorf("%d workers wait for more", idle)
		}
		time.Sleep(workersPatience)
		synctest.Wait()
		if idle := crew.idle.Load(); idle != 0 {
			t.Errorf("%d workers have stayed", idle)
		}
	})
}

func TestACrewTakesAStepWithoutAllocating(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		crew, taken := NewCrew(), 0
		next := newStep(func() { taken++ })
		allocations := testing.AllocsPerRun(100, func() {
			crew.take(next)
			synctest.Wait()
		})
		if allocations > 0 || taken != 101 {
			t.Errorf("%d steps took %v allocations each", taken, allocations)
		}
		time.Sleep(workersPatience)
	})
}
