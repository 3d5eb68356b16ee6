package session

import (
	"sync"
	"testing"
	"testing/synctest"
)

// The bubble would deadlock if a step were held up, or a worker stayed.
func TestNoStepWaitsForAnotherAndTheCrewLeavesWithTheLastCall(t *testing.T) {
	const calls = 2 * mostIdleWorkers
	synctest.Test(t, func(t *testing.T) {
		var crew Crew
		defer crew.join(nil).leave()
		var working, served sync.WaitGroup
		working.Add(calls)
		for range calls {
			served.Go(func() {
				call := crew.join(func() {
					working.Done()
					working.Wait()
				})
				defer call.leave()
				call.takeStep()
			})
		}
		served.Wait()
		if len(crew.idle) != mostIdleWorkers {
			t.Errorf("%d workers wait for more", len(crew.idle))
		}
	})
}

func TestAStepAllocatesNothing(t *testing.T) {
	taken := 0
	call := new(Crew).join(func() { taken++ })
	defer call.leave()
	if allocations := testing.AllocsPerRun(100, call.takeStep); allocations > 0 || taken != 101 {
		t.Errorf("%d steps took %v allocations each", taken, allocations)
	}
}
