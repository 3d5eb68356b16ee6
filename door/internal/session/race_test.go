package session

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestTheIdleLimitCountsFromTheEndOfARace(t *testing.T) {
	for name, keys := range map[string]string{"at the table": "", "behind the help": "?"} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := dial(t, ada(), defaults)
				c.press("RP")
				c.at(time.Second).shows("You race").press(keys)
				c.at(7*time.Minute + 59*time.Second).lacks(stillThere)
				c.at(8*time.Minute + 2*time.Second).shows("You lost the race").lacks("walked out")
				c.at(12*time.Minute + 35*time.Second).shows(stillThere)
			})
		})
	}
}
