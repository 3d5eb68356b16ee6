package game

import "time"

// A BBSState is where a BBS stands with a league.
type BBSState string

// The states of a BBS.
const (
	BBSHub     BBSState = "hub"
	BBSInvited BBSState = "invited"
	BBSMember  BBSState = "member"
	BBSLeft    BBSState = "left"
	BBSRemoved BBSState = "removed"
)

// A BBS is what every member may know of one in its league.
type BBS struct {
	Name  string    `json:"name"`
	State BBSState  `json:"state"`
	Heard time.Time `json:"heard,omitzero"` // by the hub
}

// Plays reports whether the BBS is in the league now.
func (b BBS) Plays() bool { return b.State == BBSHub || b.State == BBSMember }
