package play

import (
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

func TestAVegasGameUnderWayAtAResetStillOwesItsStake(t *testing.T) {
	in := install(t, nil)
	ada := in.call("Ada")
	in.choose(ada, func(o *Options) { o.Cumulative, o.DrawThree = true, true })
	in.lose(in.open(ada, game.Vegas))
	table := in.open(ada, game.Vegas)
	equal(t, "the balance before", ada.Balance(vegas3), -104)

	must(in.store.Boards.Reset(store.NewSeason{
		Start:           in.now,
		RestartBalances: RestartBalances,
		ForgetPlaces:    func(boards string) string { return boards },
	}))
	equal(t, "the balance after", *in.lose(table).Balance, -52)
	statistics, recent, err := ada.Statistics(vegas3, 10)
	in.ok(err)
	equal(t, "games played and listed", [2]int{statistics.Played, len(recent)}, [2]int{1, 1})
}
