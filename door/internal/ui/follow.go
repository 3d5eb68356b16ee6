package ui

import (
	"strings"

	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/screen"
)

// follow notes a screen that the caller has come to. In a race, a challenge has been answered or must wait.
func (u *UI) follow(follower screen.Follower) {
	u.follower = follower
	if follower.FollowsRace() && strings.HasSuffix(u.notice.Text.String(), race.Invitation) {
		u.Notify("")
	}
}

// Racing reports whether the player is in a race, or waits for a rival to finish one.
// No key is to be expected of them meanwhile.
func (u *UI) Racing() bool {
	if u.follower == nil || !u.follower.FollowsRace() {
		return false
	}
	return u.screen == u.follower || u.visit.InPlay != nil
}

// timed returns the screen that has the ticks, or nil. A race's table keeps them while
// it is covered, since its clock does not stop.
func (u *UI) timed() screen.Timed {
	if u.Racing() {
		return u.follower
	}
	timed, _ := u.screen.(screen.Timed)
	return timed
}

// refresh comes before a notice, and reports whether the screen then has its words.
func (u *UI) refresh(words string) (told bool) {
	if notified, isNotified := u.screen.(screen.Notified); isNotified {
		u.visit.LogFault(notified.Refresh())
	}
	teller, tells := u.screen.(screen.Teller)
	return tells && teller.Tells(words)
}
