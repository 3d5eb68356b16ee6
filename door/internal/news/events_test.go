package news

import (
	"testing"

	"soldoor/door/internal/store"
)

func TestTheMenuTellsOfAChallengeThatLapsesDuringTheCall(t *testing.T) {
	s := newSite(t)
	ada, bob := store.Racer{ID: s.player("Ada")}, store.Racer{ID: s.player("Bob")}
	_, err := s.store.Races.Add(store.Race{Player: ada, Rival: bob, Challenge: true, Made: s.now})
	must(t, err)
	r, err := s.Reader(ada.ID)
	must(t, err)
	s.now = s.now.Add(4 * aDay)
	got, err := r.Unread()
	s.want(got, err, "Bob did not answer your challenge.")
}
