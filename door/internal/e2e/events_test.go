//go:build unix

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// secretGame reads the latest deal of an event from the database, as no player can.
func secretGame(t *testing.T, site *doortest.Installation, rules engine.Rules) (*doortest.Game, uint64) {
	var number int64
	db := openDoorDatabase(t, site)
	defer db.Close()
	const latest = "SELECT number FROM event_deals d JOIN attempts a ON a.deal = d.id ORDER BY a.id DESC"
	hostMust(t, db.QueryRow(latest).Scan(&number))
	return doortest.NewGame(t, rules, engine.Numbered(uint64(number))), uint64(number)
}

// untilUp returns the first moves of a win, which put so many cards up.
func untilUp(g *doortest.Game, cards int) []engine.Move {
	win := g.Win()
	for i, m := range win {
		if m.To == engine.SuitStack {
			if cards--; cards == 0 {
				return win[:i+1]
			}
		}
	}
	return win
}

// wantNoSecret looks for a deal's number in all that callers were sent and in every bulletin.
func wantNoSecret(t *testing.T, site *doortest.Installation, number uint64, callers ...*doortest.Caller) {
	t.Helper()
	hostMust(t, site.Command(binary, "scores").Run())
	files, _ := filepath.Glob(filepath.Join(site.Data, "bulletins", "*"))
	var seen []byte
	for _, file := range files {
		text, _ := os.ReadFile(file) // one that is being replaced is read in its next form
		seen = append(seen, text...)
	}
	for _, c := range callers {
		seen = append(seen, c.Received()...)
	}
	if len(files) == 0 || strings.Contains(strings.ReplaceAll(string(seen), ",", ""), fmt.Sprint(number)) {
		t.Errorf("the deal's number is in what players can get, of %d bulletins", len(files))
	}
}

func TestATournamentIsPlayedAtEverySizeAndInPlainMode(t *testing.T) {
	t.Parallel()
	for name, term := range map[string]doortest.Terminal{"80x24": doortest.CP437(), "40x24": doortest.UTF8().Sized(40, 24), "plain": doortest.Dumb()} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site, clock := doortest.NewInstallation(t, `timezone = "UTC"`), doortest.NewClock(noon())
			s := site.ServeHere(door.Options{Now: clock.Now})
			s.Call(doortest.CP437()).Guest().Do("TP", "need an account")
			ada, bob := s.Call(term).SignUp("Ada"), s.Call(doortest.CP437()).SignUp("Bob")

			ada.Do("T", "Week of 2031-03-10")
			ada.Do("P", "DEAL 1/6")
			g, number := secretGame(t, site, engine.Classic(5))
			ada.Do("R", "one attempt")
			ada.Do(g.Keys(untilUp(g, 3)...)+"N", "as it stands?")
			ada.Do("Y", "Deal 1: 3 cards up")

			bob.Do("TWA", "when you have played it")
			bob.Do("QP", "DEAL 1/6")
			bob.Do("N", "as it stands?")
			bob.Do("Y", "Deal 1: 0 cards up")
			waitRow(bob, "Ada", "1.0 1")
			bob.Do("WAA", "Move 0/")
			wantNoSecret(t, site, number, ada, bob)
			wantInBulletin(t, site, "tournament.asc", "Ada")
			wantInBulletin(t, site, "scores.html", "Week of 2031-03-10")

			clock.Advance(3 * 24 * time.Hour)
			bob.Do("QQQQT", "Week of 2031-03-17", "Tournament winners")
			bob.Do("6", "ended on 2031-03-16")
		})
	}
}

func wantInBulletin(t *testing.T, site *doortest.Installation, name, text string) {
	t.Helper()
	file, err := os.ReadFile(filepath.Join(site.Data, "bulletins", name))
	if err != nil || !strings.Contains(string(file), text) {
		t.Errorf("%s lacks %q (%v):\n%s", name, text, err, file)
	}
}

// liveRace has Bob, on telnet, challenge Ada, who is in a game on a door.
func liveRace(t *testing.T, site *doortest.Installation, s *doortest.Server) (ada *doorNode, bob *doortest.Caller) {
	ada = enterDoor(t, site, hostPipes(t), doortest.Drop{Alias: "Ada"})
	ada.Do("CN", "End this game?")
	bob = s.Call(doortest.UTF8()).SignUp("Bob")
	for listed := false; !listed; {
		who, err := site.Command(binary, "who").Output()
		hostMust(t, err)
		listed = strings.Contains(string(who), "Ada")
	}
	bob.Do("RC", "Challenge:")
	bob.Do("eve\r", "Nobody else of that name", "Challenge: eve")
	bob.Do("ada\r", "has been asked")
	ada.WaitFor("Bob challenges you", "End this game?")
	ada.Do("NQR", "P accept")
	ada.Do("P", "RACE", "You race Bob")
	bob.WaitFor("RACE", "You race Ada")
	return ada, bob
}

func TestALiveRaceBetweenADoorAndTelnet(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "")
	ada, bob := liveRace(t, site, site.Serve(binary))
	hers, number := secretGame(t, site, engine.Standard(1))
	his, _ := secretGame(t, site, engine.Standard(1))
	dealt := his.Position

	ada.Play(hers, untilUp(hers, 2)...)
	bob.WaitFor("Rival 2")
	bob.WaitCards(&dealt)
	bob.Play(his, untilUp(his, 1)...)
	ada.WaitFor("Rival 1", "Up 2")

	ada.Do("N", "as it stands?")
	ada.Do("Y", "still racing")
	ada.Do("W", "both finished")
	bob.Do("Q", "Walking out is a loss")
	bob.Do("Y", "You lost the race", "you walked out", "1 card to 2")
	ada.WaitFor("You won the race!", "2 cards to 1")
	ada.Do("W", "THE RIVAL")
	bob.Do("R", "has been asked")
	ada.Do("Q", "Bob asks for a rematch")
	ada.Do("R", "You race Bob")
	bob.WaitFor("You race Ada")
	wantNoSecret(t, site, number, ada.Caller, bob)
}

// Whichever process dies, and whenever, whoever calls next settles the race, once.
func TestARaceIsSettledOnceWhoeverIsKilled(t *testing.T) {
	t.Parallel()
	const inMidWrite = -1
	delays := []time.Duration{0, inMidWrite, 3 * time.Millisecond, 20 * time.Millisecond}
	for i := range 2 * len(delays) {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			site := doortest.NewInstallation(t, "")
			serve := site.Command(binary, "serve", "--listen", "127.0.0.1:0")
			ada, bob := liveRace(t, site, site.Start(serve))
			victim, killed, left := serve, bob, ada.Caller
			if i%2 == 0 {
				victim, killed, left = ada.cmd, ada.Caller, bob
			}
			left.Do("N", "as it stands?")
			left.Do("Y", "still racing")
			killed.Do("N", "as it stands?")
			if delay := delays[i/2]; delay == inMidWrite {
				killInMidResult(t, site, victim.Process, func() { killed.Send("Y") })
			} else {
				killed.Send("Y")
				time.Sleep(delay)
				hostMust(t, victim.Process.Kill())
			}

			later := site.ServeHere(door.Options{Now: func() time.Time { return time.Now().Add(time.Hour) }})
			later.Call(doortest.CP437()).Guest()
			later.Call(doortest.CP437()).Guest()
			wantInDoorDatabase(t, site, "SELECT count(*) FROM results WHERE board = 'race'", 2)
			wantInDoorDatabase(t, site, "SELECT count(*) FROM races WHERE state != 'open'", 1)
			wantInDoorDatabase(t, site, "SELECT count(*) FROM news WHERE kind = 'race'", 2)
		})
	}
}

func TestARatingMovesOnceThoughTheDoorIsKilledAtTheFinish(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "")
	for i, name := range strings.Fields("Ada Bob Cy Di Ed Flo Gus") {
		n := enterDoor(t, site, hostPipes(t), doortest.Drop{Alias: name, User: i + 1})
		n.Do("RP", "You race")
		g, _ := secretGame(t, site, engine.Standard(1))
		n.Play(g, untilUp(g, 1)...)
		n.Do("N", "as it stands?")
		if name == "Di" {
			killInMidResult(t, site, n.cmd.Process, func() { n.Send("Y") })
			continue
		}
		n.Send("Y")
		if i == 0 {
			n.WaitFor("Others can now race")
		}
		time.Sleep(time.Duration(i*i) * 300 * time.Microsecond)
		hostMust(t, n.cmd.Process.Kill())
	}
	site.ServeHere(door.Options{Now: func() time.Time { return time.Now().Add(time.Hour) }}).Call(doortest.CP437()).Guest()
	wantInDoorDatabase(t, site, "SELECT count(*) FROM races WHERE rated", 6)
	hostMust(t, site.Command(binary, "scores").Run())
	wantInBulletin(t, site, "races.asc", "Gus")
	wantInDoorDatabase(t, site, "SELECT sum(races) FROM ratings", 12)
	wantInDoorDatabase(t, site, "SELECT sum(rating - 1500) FROM ratings", 0)
}

func TestARaceEndsByItselfInPlainModeToo(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	c := s.Call(doortest.Dumb()).SignUp("Ada")
	c.Do("RP", "You race House (fair)")
	s.clock.Advance(7 * time.Minute)
	c.WaitFor("House (fair) has")
	s.clock.Advance(time.Minute)
	c.WaitFor("You lost the race")
}
