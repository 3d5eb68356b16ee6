package news

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const (
	bobPassed = "Bob passed you on Classic: you fell to place 2."
	bobRecord = "Bob set the all-time record on Classic: 900."
)

func bobPassesAda(t *testing.T) (*site, game.Result) {
	s := newSite(t)
	s.win("Ada", classic, 500)
	return s, s.win("Bob", classic, 900)
}

func TestOwnAffairsComeFirstOnceAndAreNobodyElses(t *testing.T) {
	s, _ := bobPassesAda(t)
	s.post("Club night.")
	s.call("Ada", bobPassed, "Sysop: Club night.", bobRecord)
	s.call("Ada")
	s.call("Cy", "Sysop: Club night.", bobRecord)
	s.wantPublic("Sysop: Club night.", bobRecord)

	r, err := s.Reader(s.player("Ada"))
	must(t, err)
	all, err := r.All()
	s.want(all, err, "Sysop: Club night.", bobPassed, bobRecord)
	for _, item := range all {
		r.Shown(item)
	}
	s.post("Too late for this call.")
	must(t, r.Close())
	s.call("Ada", "Sysop: Too late for this call.")
}

func TestOnlyAChangeAtTheTopIsPublic(t *testing.T) {
	s, _ := bobPassesAda(t)
	s.win("Bob", classic, 100)
	s.win("Cy", classic, 100)
	s.win("Ada", standard, 700)
	s.win("Ada", standard, 600)
	s.wantPublic(bobRecord)
	s.win("Cy", standard, 1400)
	s.wantPublic("Cy set the all-time record on Standard, draw 1: 1,400.", bobRecord)

	s.now = s.now.Add(20 * aDay)
	s.win("Ada", classic, 100)
	s.win("Cy", classic, 200)
	got, err := s.Latest(1)
	s.want(got, err, "Cy took the month's lead on Classic with 200.")
}

func TestNodesThatLookTogetherTellOnce(t *testing.T) {
	s := newSite(t)
	nodes := []*Service{s.node(), s.node(), s.node(), s.node()}
	const rounds = 20
	for round := range rounds + 1 {
		s.winUntold([]string{"Ada", "Bob"}[round%2], classic, 100+min(round, 1)*100)
		var running sync.WaitGroup
		for _, node := range nodes {
			running.Go(func() {
				if err := node.tellChanges(); err != nil {
					t.Error(err)
				}
			})
		}
		running.Wait()
	}
	// Each round has two items, and each item takes the next ID.
	if told := s.post("That is all.") - 1; told != 2*rounds {
		t.Errorf("%d records made %d items", rounds, told)
	}
}

func TestTheNextCallTellsWhatAKilledNodeDidNot(t *testing.T) {
	s := newSite(t)
	s.win("Ada", classic, 500)
	s.winUntold("Bob", classic, 900)
	s.Service = s.node()
	s.call("Ada", bobPassed, bobRecord)
}

func TestAChampionIsToldOnceAndExpires(t *testing.T) {
	const ada = "Ada is the champion of March 2031 on Classic, with 500."
	s := newSite(t)
	s.win("Ada", classic, 500)
	s.win("Bob", classic, 100)
	s.now = s.now.Add(50 * aDay) // nobody calls in April
	s.call("Bob", ada)
	s.now = s.now.Add(DaysKept * aDay)
	s.call("Bob")
	s.wantPublic(ada)
	s.now = s.now.Add(aDay)
	s.wantPublic()
	for range 30 { // until the date is trusted
		s.now = s.now.Add(aDay)
		_, err := s.store.Installation.CalendarOn(s.clock.Today())
		must(t, err)
	}
	s.win("Bob", standard, 100)
	if kept, err := s.store.News.Latest(store.NewsQuery{Now: s.now, Limit: -1}); err != nil || len(kept) > 0 {
		t.Errorf("the database still has %v (%v)", kept, err)
	}
}

func TestLevelPlayersShareAMonthAndPassNobody(t *testing.T) {
	s := newSite(t)
	s.win("Ada", classic, 500)
	s.win("Bob", classic, 500)
	s.call("Ada")
	s.now = s.now.Add(20 * aDay)
	s.call("Ada", "Ada and Bob are the champions of March 2031 on Classic, with 500.")
}

func TestTheDaysDailyHasItsOwnPassing(t *testing.T) {
	s := newSite(t)
	s.win("Bob", daily, 100)
	s.now = s.now.Add(aDay)
	s.win("Ada", daily, 100)
	s.call("Ada")
	s.win("Bob", daily, 200)
	r, err := s.Reader(s.player("Ada"))
	must(t, err)
	got, err := r.Unread()
	s.want(got[:1], err, "Bob passed you in the day's Daily: you fell to place 2.")
}

func TestABanGivesTheMonthToTheNext(t *testing.T) {
	s, _ := bobPassesAda(t)
	s.now = s.now.Add(20 * aDay)
	s.wantPublic("Bob is the champion of March 2031 on Classic, with 900.", bobRecord)
	must(t, s.store.Players.SetBanned(s.player("Bob"), true))
	s.call("Ada", "Ada is the champion of March 2031 on Classic, with 500.")
}

func TestTheSysopsChangesReachTheNews(t *testing.T) {
	const said = `Bob says "Easy."`
	for name, c := range map[string]struct {
		change func(s *site, bob game.PlayerID, win game.Result) error
		want   []string
	}{
		"ban": {func(s *site, bob game.PlayerID, _ game.Result) error {
			return s.store.Players.SetBanned(bob, true)
		}, nil},
		"delete": {func(s *site, bob game.PlayerID, _ game.Result) error { return s.store.Players.Delete(bob) }, nil},
		"unban": {func(s *site, bob game.PlayerID, _ game.Result) error {
			players := s.store.Players
			return errors.Join(players.SetBanned(bob, true), s.tellChanges(), players.SetBanned(bob, false))
		}, []string{bobPassed, bobRecord, said}},
		"strike": {func(s *site, _ game.PlayerID, win game.Result) error {
			_, err := s.store.Results.Remove(win.ID, func(*store.Record) {})
			return err
		}, []string{said}},
		"rename": {func(s *site, bob game.PlayerID, _ game.Result) error {
			return s.store.Players.Rename(bob, "Rob", store.NamePublic, "Rob")
		},
			[]string{"R" + bobPassed[1:], "R" + bobRecord[1:], "R" + said[1:]}},
		"merge": {func(s *site, bob game.PlayerID, _ game.Result) error { return s.games.Merge(bob, s.player("Rob")) },
			[]string{"R" + bobPassed[1:], "R" + bobRecord[1:], "R" + said[1:]}},
		"merge with the reader": {func(s *site, bob game.PlayerID, _ game.Result) error {
			return s.games.Merge(bob, s.player("Ada"))
		}, []string{"Ada" + bobRecord[3:], "Ada" + said[3:]}},
	} {
		t.Run(name, func(t *testing.T) {
			s, win := bobPassesAda(t)
			must(t, s.Remark(s.win("Bob", daily, 100), "Easy."))
			must(t, c.change(s, s.player("Bob"), win))
			s.call("Ada", c.want...)
		})
	}
}

func TestAMergeLeavesOneRemarkADay(t *testing.T) {
	s := newSite(t)
	must(t, s.Remark(s.win("Ada", daily, 200), "First."))
	must(t, s.Remark(s.win("Bob", daily, 100), "Second."))
	must(t, s.games.Merge(s.player("Ada"), s.player("Bob")))
	s.wantPublic(`Bob says "First."`)
}

func TestARemarkIsOneLineOfTextOnce(t *testing.T) {
	s := newSite(t)
	win := s.win("Ada", daily, 100)
	refused := func(finish game.Result, text, want string) {
		t.Helper()
		if err := s.Remark(finish, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gets %v, not %q", text, err, want)
		}
	}
	refused(win, strings.Repeat("é", 61), "at most 60")
	refused(win, "\x1b[2J\u200b ", "nothing in that line")
	refused(game.Result{}, "Hello", "Only a winner")
	refused(s.win("Ada", classic, 100), "Hello", "Only a winner")
	must(t, s.Remark(win, "\x02a\x1b[31m\r\nb\u202e\x1f1\x1f"+strings.Repeat("é", 56)))
	want := `Ada says "a b1` + strings.Repeat("é", 56) + `"`
	recap, err := s.Recap(win.Player, win.Day)
	s.want(recap.Remarks, err, want)
	refused(win, "Again", "You have left your remark")

	s.settings.Config().Daily.Remarks = false
	refused(s.win("Bob", daily, 50), "Hello", "switched remarks off")
	s.wantPublic()
	s.settings.Config().Daily.Remarks = true
	s.wantPublic(want)

	must(t, s.store.News.Remove(recap.Remarks[0].ID))
	recap, err = s.Recap(win.Player, win.Day)
	s.want(recap.Remarks, err)
	refused(win, "Again", "You have left your remark")
}

func TestNoControlCodeIsReadWhoeverWroteIt(t *testing.T) {
	s := newSite(t)
	text := game.Mention(s.player("A\x03da")) + " won \x07the\x1b Cup."
	_, err := s.store.News.Post(game.News{Time: s.now, Kind: "tournament", Text: text})
	must(t, err)
	s.wantPublic("Ada won the Cup.")
}

func TestTheRunOfDaysCrossesAMonthAndEndsAtAGap(t *testing.T) {
	s := newSite(t)
	for _, days := range []int{14, 2, 1, 1, 1} { // 28, 30 and 31 March, 1 and 2 April
		s.now = s.now.AddDate(0, 0, days)
		s.win("Ada", daily, 100)
	}
	s.win("Bob", daily, 50)
	s.win("Cy", daily, 50)
	must(t, s.store.Players.SetBanned(s.player("Cy"), true))
	r, err := s.Recap(s.player("Ada"), "2031-04-02")
	if err != nil || r.Run != 4 || !slices.Equal(r.DaysWon, []game.Day{"2031-04-01", "2031-04-02"}) {
		t.Errorf("the recap is %+v (%v)", r, err)
	}
	if words, err := s.DailyWinners(); words != "2 players have won today's Daily." {
		t.Errorf("the menu says %q (%v)", words, err)
	}
}
