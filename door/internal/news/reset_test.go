package news

import (
	"testing"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

func TestAfterAResetNobodyIsPassedForAnOldPlace(t *testing.T) {
	s := newSite(t)
	s.win("Cy", classic, 50)
	s.now = s.now.AddDate(0, 1, 0)
	s.win("Ada", classic, 300)
	s.win("Bob", classic, 200)
	must(t, s.Remark(s.win("Ada", daily, 100), "Easy."))

	_, err := s.store.Boards.Reset(store.NewSeason{
		Start:           s.now,
		RestartBalances: play.RestartBalances,
		ForgetPlaces:    ForgetPlaces,
		News:            s.FromSysop("Afresh."),
	})
	must(t, err)
	s.winUntold("Ada", classic, 10)
	s.winUntold("Bob", classic, 20)
	s.call("Ada", "Sysop: Afresh.", "Cy is the champion of March 2031 on Classic, with 50.")
}
