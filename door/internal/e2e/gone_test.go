package e2e

import (
	"strings"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/store"
)

// A merge removes a record as a deletion does, and either ends its calls only a moment later.
func TestARecordThatGoesInMidCallIsNoStorageFault(t *testing.T) {
	t.Parallel()
	const ada = 1
	for name, c := range map[string]struct {
		before, shows string
		after         string
	}{
		"at the table":     {before: "S\r", shows: "Moves 1", after: "\r"},
		"in the options":   {before: "O", shows: "Left-handed", after: "Q"},
		"entering":         {before: "T", shows: "Week of", after: "P"},
		"pairing":          {before: "R", shows: "Race ratings", after: "P"},
		"challenging":      {before: "RC", shows: "Bob", after: "Bob\r"},
		"before the races": {before: "", shows: "Quit", after: "R"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site := doortest.NewInstallation(t, "")
			s := site.ServeHere(door.Options{})
			caller := s.Call(doortest.CP437()).SignUp("Ada")
			s.Call(doortest.CP437()).SignUp("Bob")
			caller.Do(c.before, c.shows)
			db, err := store.Open(site.Data)
			hostMust(t, err)
			defer db.Close()
			hostMust(t, db.Players.Delete(ada))
			caller.Do(c.after, "closed this account")
			if strings.Contains(s.Log(), "level=ERROR") {
				t.Error(s.Log())
			}
		})
	}
}
