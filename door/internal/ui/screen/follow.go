package screen

// A Follower is a screen that can follow a race as it is run. While it does the player
// may well press no key, and a table goes on following behind help or options.
type Follower interface {
	Timed
	FollowsRace() bool
}

// A Notified screen shows things that a notice may tell of, such as a challenge. It is
// read again when one comes, so that the answer is on offer at once.
type Notified interface {
	Screen
	Refresh() error
}

// A Teller is a screen that may show the very words of a notice, which is then left out.
type Teller interface {
	Tells(words string) bool
}
