package config

import (
	"testing"

	"soldoor/engine"
)

func TestTheSearchFindsEveryDealsNumber(t *testing.T) {
	for want := range uint64(2000) {
		if got, found := numberOf(engine.Numbered(want), 0, 2000); !found || got != want {
			t.Fatalf("deal %d: got %d, %v", want, got, found)
		}
	}
}
