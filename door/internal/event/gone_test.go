package event

import (
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

func TestARivalWhoGoesInMidRaceIsNoFault(t *testing.T) {
	in := install(t)
	ada, bob := in.call("ada"), in.call("bob")
	race, _, err := in.Start(ada, in.challenge(ada, "bob").ID, 0)
	in.ok(err)
	pacer := in.Pacer(race)
	in.ok(in.store.Players.Delete(bob.ID))

	_, err = in.Race(ada, race.ID)
	in.refused(err, "That race is gone")
	must(pacer.CardsUp(game.RaceTime))
	_, err = in.store.Races.Add(store.Race{Player: race.Me, Rival: race.Rival})
	in.refused(explainGone(ada, err), "That race is gone")
	in.ok(in.games.EndAttempt(bob.ID, 1))
}
