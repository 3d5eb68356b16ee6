package news

import (
	"fmt"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

func TestABusyEveningIsOneItemOfEachKind(t *testing.T) {
	s := newSite(t)
	s.win("Ada", classic, 500)
	for i, name := range []string{"Bob", "Cy", "Di", "Ed", "Flo"} {
		s.win(name, classic, 600+i)
	}
	s.call("Ada", "Flo, Ed and 3 others passed you on Classic: you fell to place 6.",
		"Flo set the all-time record on Classic: 604.")
}

func TestALongTieNamesTwo(t *testing.T) {
	s := newSite(t)
	for i := range 6 {
		s.winUntold(fmt.Sprint("P", i), classic, 500)
	}
	s.wantPublic()
	s.now = s.now.Add(20 * aDay)
	s.wantPublic("P0, P1 and 4 others are the champions of March 2031 on Classic, with 500.")
}

func TestNothingIsNoNews(t *testing.T) {
	s, vegas := newSite(t), game.Vegas.Board(false)
	for _, name := range []string{"Ada", "Ada", "Bob"} {
		s.win(name, vegas, -52)
		s.win(name, classic, 0)
	}
	s.now = s.now.Add(20 * aDay)
	s.call("Ada")
}

func TestOnlyWhatWasShownIsRead(t *testing.T) {
	s := newSite(t)
	for _, text := range []string{"One.", "Two.", "Three."} {
		s.post(text)
	}
	for _, shown := range []int{0, 1} {
		r, err := s.Reader(s.player("Ada"))
		must(t, err)
		unread, err := r.Unread()
		s.want(unread, err, "Sysop: Three.", "Sysop: Two.", "Sysop: One.")
		for _, item := range unread[:shown] {
			r.Shown(item)
		}
		must(t, r.Close())
	}
	s.call("Ada", "Sysop: Two.", "Sysop: One.")
	s.call("Ada")
}

func TestTheDaysWinnersAreThoseOnItsBoard(t *testing.T) {
	s := newSite(t)
	s.win("Ada", daily, 100)
	hinted := s.finished(daily, 100)
	hinted.RankedWon = false
	_, err := s.store.Records.Change(s.player("Bob"), func(r *store.Record) error {
		r.Finished = append(r.Finished, hinted)
		return nil
	})
	must(t, err)
	if words, err := s.DailyWinners(); words != "1 player has won today's Daily." {
		t.Errorf("the menu says %q (%v)", words, err)
	}
}
