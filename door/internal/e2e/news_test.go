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
)

// serveWithSysop is like serveHere, and also returns what runs the sysop's commands at the same time of day.
func serveWithSysop(t *testing.T, config string) (s clockedServer, sysop func(args ...string), data string) {
	site, clock := doortest.NewInstallation(t, "timezone = \"UTC\"\n"+config), doortest.NewClock(noon())
	s = clockedServer{site.ServeHere(door.Options{Now: clock.Now}), clock}
	sysop = func(args ...string) {
		t.Helper()
		if _, _, err := site.Run(door.Options{Now: clock.Now}, args...); err != nil {
			t.Fatal(err)
		}
	}
	return s, sysop, site.Data
}

// scoreClassic ends a game of classicDeal after so many moves of its win.
func scoreClassic(t *testing.T, c *doortest.Caller, moves int) {
	g, win := classicGame(t)
	c.Do("C", "Score 0")
	c.Play(g, win[:moves]...)
	endGame(c)
	backToMenu(c)
}

func signOff(c *doortest.Caller) {
	c.Send("Q")
	c.WaitClosed()
}

func TestNewsSinceTheLastCall(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	scoreClassic(t, ada, 1)
	signOff(ada)
	bob := s.Call(doortest.UTF8()).SignUp("Bob")
	scoreClassic(t, bob, 6)
	bob.Do("N", "On now", "Bob set the all-time record on Classic: 200.")
	if bob.Screen().Has("passed you") {
		t.Errorf("Bob sees Ada's affairs:\n%s", bob.Screen())
	}
	backToMenu(bob)
	bob.Do("V", "Score")

	ada = s.Call(doortest.UTF8()).SignIn("Ada")
	ada.WaitFor("Bob passed you on Classic", "Bob set the all-time record", "2 new")
	ada.Do("N", "Since your last call", "you fell to place 2")
	for start := time.Now(); !squeezed(ada.Redraw()).Has("Bob Vegas"); ada.Send("N") {
		if time.Since(start) > time.Minute {
			t.Fatalf("Bob is not on:\n%s", ada.Screen())
		}
	}
	if ada.Screen().Has("127.0.0.1") {
		t.Errorf("an address shows:\n%s", ada.Screen())
	}
	ada.Do("?", "kept for 60 days")
	ada.Do("Q", "On now")
	backToMenu(ada)
	signOff(ada)

	ada = s.Call(doortest.UTF8()).SignIn("Ada")
	if screen := ada.Screen(); screen.Has("passed you") || !screen.Has("Leaders") {
		t.Errorf("old news is on the menu:\n%s", screen)
	}
	ada.Do("N", "Earlier", "Bob passed you")
}

func TestNewsCostsNoKeyAtAnySize(t *testing.T) {
	t.Parallel()
	s, sysop, _ := serveWithSysop(t, "")
	for i := range 10 {
		sysop("news", "post", fmt.Sprint("Item", i, " ", strings.Repeat("W", 150), " end"))
	}
	terminals := []doortest.Terminal{doortest.Dumb()}
	for _, size := range [][2]int{{40, 24}, {53, 20}, {80, 20}, {80, 22}, {80, 24}, {132, 43}} {
		terminals = append(terminals, doortest.CP437().Sized(size[0], size[1]))
	}
	for _, term := range terminals {
		c := s.Call(term).Guest()
		c.WaitFor("Sysop: Item9", "Q  Quit", "10 new")
		c.Do("N", "On now", "Page 1/2")
		c.Do("6", "Item1", "Page 2/2")
		backToMenu(c)
		c.Do("C", "Score", "Pass")
		c.HangUp()
	}
}

func TestAWinnersRemarkAndCalendar(t *testing.T) {
	t.Parallel()
	s, sysop, data := serveWithSysop(t, dailyConfig)
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	for range 2 {
		s.clock.Advance(24 * time.Hour)
		dailyCards(ada)
		winByHints(ada)
		backToMenu(ada)
	}
	ada.WaitFor("1 player has won today's Daily.")
	ada.Do("D", "Won 2 days in a row", "March 2031", "10  11  12  13  14  15* 16*")
	ada.Do("R", "Remark:")
	const remark = "|07@NAME@ mind the red nine"
	ada.Do(remark+strings.Repeat("!", 61-len(remark))+doortest.Enter, "at most 60 characters")
	ada.Do(strings.Repeat("\b", 61-len(remark))+doortest.Enter, "Your remark is on the wall.", "Ada says")
	ada.Do("R", "You have left your remark")

	guest := s.Call(doortest.Dumb()).Guest()
	guest.WaitFor(`Ada says "` + remark + `"`)
	sysop("news", "post", "Well played.")
	bulletin := func() string {
		text, err := os.ReadFile(filepath.Join(data, "bulletins", "news.asc"))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	if text := bulletin(); !strings.Contains(text, `Ada says "_07_NAME_ mind`) || !strings.Contains(text, "1 player has won") {
		t.Errorf("the bulletin is\n%s", text)
	}
	sysop("news", "remove", "1")
	backToMenu(ada)
	if ada.Do("D", "in a row"); ada.Screen().Has("Ada says") || strings.Contains(bulletin(), "says") {
		t.Errorf("the remark is still up:\n%s%s", ada.Screen(), bulletin())
	}
}
