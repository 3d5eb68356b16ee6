package news

import (
	"testing"

	"soldoor/door/internal/race"
)

func TestTheMenuTellsOfAChallengeThatLapsesDuringTheCall(t *testing.T) {
	s := newSite(t)
	ada, bob := race.Racer{ID: s.player("Ada")}, race.Racer{ID: s.player("Bob")}
	_, err := s.store.Races.Add(race.New(race.Challenge, ada, race.Side{Racer: bob}, s.now))
	must(t, err)
	r, err := s.Reader(ada.ID)
	must(t, err)
	s.now = s.now.Add(4 * aDay)
	got, err := r.Unread()
	s.want(got, err, "Your challenge to Bob got no answer in three days.")
}
