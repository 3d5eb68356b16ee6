package ui

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/store"
	"soldoor/door/internal/view"
)

func onABBS(t *testing.T, test func(b *bbs, ada, bob racer)) { inWindow(t, window(80, 24), test) }

func inWindow(t *testing.T, window look.Facts, test func(b *bbs, ada, bob racer)) {
	b := newBBS(t, window)
	test(b, b.call("Ada"), b.call("Bob"))
}

func onEveryTerminal(t *testing.T, test func(b *bbs, ada, bob racer)) {
	for name, window := range map[string]look.Facts{"80x24": window(80, 24), "40x24": window(40, 24), "plain": {}} {
		t.Run(name, func(t *testing.T) { inWindow(t, window, test) })
	}
}

// putOn lists some calls as presence would.
func (b *bbs) putOn(racers ...racer) {
	var calls []store.Call
	for _, r := range racers {
		calls = append(calls, store.Call{ID: int64(r.id()), Player: r.id()})
	}
	b.ok(b.db.Presence.Beat(store.Process{ID: 1}, calls, nil))
}

// hear hands a racer the last notice for them, as a session would.
func (b *bbs) hear(r racer) {
	notices, err := b.db.Notices.After(0)
	b.ok(err)
	for _, n := range notices {
		if n.Player == r.id() {
			r.Notify(n.Text)
		}
	}
}

func (b *bbs) startLive(ada, bob racer) {
	b.putOn(ada, bob)
	ada.do("RCBob\r", "Bob is on and has been asked")
	bob.do("R", "Ada challenges you")
	bob.do("P", "You race Ada")
	ada.sees("You race Bob")
}

func TestALiveRaceIsFollowedToItsResultAndARematch(t *testing.T) {
	onEveryTerminal(t, func(b *bbs, ada, bob racer) {
		b.startLive(ada, bob)
		ada.putUp(2)
		ada.do("NY", "You have finished", "Bob is still racing", "racing, with 0 up")
		ada.do("W", "both finished")
		bob.putUp(3)
		ada.sees("racing, with 3 up")
		bob.do("NY", "You won a race against Ada with more up, 3 cards to 2")
		b.hear(ada)
		ada.do("", "You lost a race to Bob with fewer up, 2 cards to 3")
		if notice := ada.View().Notice.Text; notice != nil {
			b.t.Errorf("a notice repeats the result: %v", notice)
		}
		ada.do("\r", "You lost the race")
		ada.do("W", "THE RIVAL")
		bob.do("W", "THE RIVAL")

		b.putOn(ada, bob)
		bob.do("QR", "Ada is on and has been asked")
		ada.press("Q")
		ada.sees("Bob asks for a rematch")
		ada.do("R", "You race Bob")
		bob.sees("You race Ada")
	})
}

func TestYourGamesHasEveryChallengeResultAndReplayOnALaterCall(t *testing.T) {
	onEveryTerminal(t, func(b *bbs, ada, bob racer) {
		cy, di := b.call("Cy"), b.call("Di")
		ada.press("TP")
		ada.putUp(1)
		ada.press("NY")
		b.startLive(b.call("Ada"), bob)
		bob.press("QY")
		ada = b.call("Ada")
		ada.do("RP", "You race Bob")
		ada.putUp(1)
		ada.press("NY")
		cy.press("RCAda\r")
		di.press("RCAda\r")
		bob.press("QCAda\rX")

		ada = b.call("Ada")
		ada.do("", "You are challenged")
		ada.do("Y", "A Di challenges you", "B Cy challenges you", "C Bob withdrawn", "D Bob won by default", "E Deal 1")
		ada.do("AD", "You declined a challenge from Di")
		di.sees("declined by Ada")
		ada.do("QD", "You won a race against Bob, who walked out")
		ada.do("G", "YOUR GAME")
		ada.do("QW", "THE RIVAL")
		ada.do("QQE", "YOUR GAME")
	})
}

func TestYourGamesPagesBackToTheFirst(t *testing.T) {
	onABBS(t, func(_ *bbs, ada, _ racer) {
		ada.press("RCBob\rPNYX")
		for range 12 {
			ada.press("QCBob\rX")
		}
		ada.do("QY6", "Page 2")
		ada.do("A", "0 cards up")
	})
}

func TestARefusalInMidRaceFreesTheChallengerWithNoKey(t *testing.T) {
	onEveryTerminal(t, func(_ *bbs, ada, bob racer) {
		ada.do("RCBob\rP", "You race Bob")
		bob.press("RD")
		ada.sees("The race is off", "Your challenge was declined by Bob")
		ada.do("P", "You race House")
	})
}

func TestANoticeLeavesTheKeysThatAnswerIt(t *testing.T) {
	onEveryTerminal(t, func(b *bbs, ada, bob racer) {
		b.putOn(ada, bob)
		bob.press("R")
		ada.press("RCBob\rQ")
		b.hear(bob)
		bob.do("", "Ada challenges you to a race", "P accept", "D decline")
		bob.press("P")
		if notice := bob.View().Notice.Text; notice != nil {
			b.t.Errorf("the race has begun under the notice %v", notice)
		}
		b.hear(ada)
		ada.do("", "Bob has accepted your challenge", "P play my half")
		bob.press("N")
		bob.Notify("A word from the sysop.")
		if !bob.style().Plain {
			bob.do("", "A word from the sysop", "as it stands?", "Y yes")
		}
	})
}

func TestAChallengerWhoHasWaitedLongIsNotStartedUnasked(t *testing.T) {
	onABBS(t, func(b *bbs, ada, bob racer) {
		b.putOn(ada, bob)
		ada.press("RCBob\r")
		b.pass(4 * time.Minute)
		bob.press("RP")
		ada.sees("Bob has accepted. Play your half")
	})
}

func TestTimeThatRunsOutBehindHelpOrOptionsIsNoWalkOut(t *testing.T) {
	for _, key := range []string{"?", "O"} {
		onABBS(t, func(b *bbs, ada, bob racer) {
			b.startLive(ada, bob)
			bob.press("NY")
			ada.putUp(1)
			ada.press(key)
			for range game.RaceTime / (5 * time.Second) {
				b.pass(5 * time.Second)
				ada.tick()
			}
			b.pass(time.Minute)
			ada.sees("You won a race against Bob with more up, 1 card to 0")
			bob.sees("You lost the race")
		})
	}
}

func TestAReloadLeadsBackToARace(t *testing.T) {
	onABBS(t, func(b *bbs, ada, bob racer) {
		ada.press("RP")
		atTable := ada.View().Bookmark
		ada.press("NY")
		for bookmark, want := range map[string]string{ada.View().Bookmark: "You lost the race", atTable: "Your games"} {
			again := b.call("Ada")
			again.take(followBookmark(&again.visit, bookmark))
			again.do("", want, "House (fair)")
		}
		bob.take(followBookmark(&bob.visit, ada.View().Bookmark))
		if strings.Contains(bob.words(), "House (fair)") {
			t.Errorf("another's bookmark shows\n%s", bob.picture())
		}
	})
}

func TestAProfileOpensFromAnyRanking(t *testing.T) {
	onEveryTerminal(t, func(_ *bbs, ada, bob racer) {
		ada.press("S")
		ada.putUp(5)
		ada.press("NYQRP")
		ada.putUp(2)
		ada.press("NYQQTP")
		ada.putUp(1)
		ada.press("NY")
		bob.press("RPNYQ")

		bob.do("IA", "Rating 1,516?", "Against you won 1, lost 0", "1st (all time 1st)", "Recent games")
		bob.do("A", "ADA")
		bob.do("QR", "You have challenged Ada")
		bob.do("QQQQTI", "Against you")
		bob.do("QQB6I", "Against you")
		bob.press("QQ")
		leaders := bob.View().Body.(*view.Page).Blocks[0].(view.Lobby).Leaders.(view.Ranking)
		bob.Do(view.Input{Command: leaders.RowCommand, Row: 99})
		bob.Do(view.Input{Command: leaders.RowCommand, Row: 1})
		bob.do("", "Against you")
	})
}
