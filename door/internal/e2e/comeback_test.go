package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/line"
)

// callAsPage calls as our own web page does.
func callAsPage(t *testing.T, s *doortest.Server, ticket line.Ticket) (*doortest.Caller, *socketLine) {
	t.Helper()
	return callSocket(t, s, doortest.UTF8(), nil, "soldoor", "token."+ticket.Token, "game."+ticket.Game)
}

func TestATicketLeadsBackToTheTable(t *testing.T) {
	t.Parallel()
	for name, sitDown := range map[string]func(*doortest.Caller){
		"a player": func(c *doortest.Caller) { c.SignUp("Ada").Do("C", "Pass 1") },
		"a guest":  func(c *doortest.Caller) { c.Guest().Do("C", "Pass 1") },
		"practice": func(c *doortest.Caller) {
			c.SignUp("Ada").Do("P", "Deal number")
			c.Do(fmt.Sprint(winnableNumber, doortest.Enter), "which rules")
			c.Do("C", "Pass 1")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, webConfig)
			g, moves := classicGame(t)
			first, l := callAsPage(t, s.Server, line.Ticket{})
			sitDown(first)
			first.Play(g, moves[:5]...)

			// The server has not yet missed the first line.
			second, l := callAsPage(t, s.Server, l.told().Ticket)
			first.WaitFor("another window")
			second.WaitCards(&g.Position)
			g.Resumed()
			second.Play(g, moves[5:10]...)
			second.HangUp()
			s.WaitLog(`reason="hung up"`)
			third, _ := callAsPage(t, s.Server, l.told().Ticket)
			third.WaitCards(&g.Position)
		})
	}
}

func TestATicketLeadsBackToAnEvent(t *testing.T) {
	t.Parallel()
	for key, title := range map[string]string{"T": "DEAL 1/", "R": "RACE"} {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, webConfig)
			c, l := callAsPage(t, s.Server, line.Ticket{})
			c.SignUp("Ada").Do(key, "P play")
			c.Do("P", title, "Pass 1")
			s.clock.Advance(time.Minute)
			c.Send(doortest.Enter)
			before := c.WaitTable("a card on the talon", func(t doortest.Table) bool { return t.Talon != 0 })
			c.HangUp()
			c, _ = callAsPage(t, s.Server, l.told().Ticket)
			c.WaitFor(title)
			c.WaitTable("the same cards", func(t doortest.Table) bool { return t.Cards == before.Cards })
		})
	}
}

func TestWhatEndsAToken(t *testing.T) {
	t.Parallel()
	type scene struct {
		*doortest.Installation
		server *doortest.Server
		clock  *doortest.Clock
		ticket line.Ticket
	}
	sysop := func(t *testing.T, s scene, input string, args ...string) {
		cmd := s.Command(binary, append([]string{"players"}, args...)...)
		cmd.Stdin = strings.NewReader(input)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	for name, end := range map[string]func(*testing.T, scene){
		"a day":          func(_ *testing.T, s scene) { s.clock.Advance(time.Hour) },
		"a new password": func(t *testing.T, s scene) { sysop(t, s, "another secret\n", "passwd", "Ada") },
		"a ban, though lifted": func(t *testing.T, s scene) {
			sysop(t, s, "", "ban", "Ada")
			sysop(t, s, "", "unban", "Ada")
		},
		"a new owner of the handle": func(t *testing.T, s scene) {
			sysop(t, s, "", "rename", "Ada", "Grace")
			s.server.Call(doortest.UTF8()).SignUp("Ada")
		},
		"a merge": func(t *testing.T, s scene) {
			s.server.Call(doortest.UTF8()).SignUp("Grace")
			sysop(t, s, "", "merge", "Ada", "Grace", "--yes")
		},
		"quitting": func(t *testing.T, s scene) {
			c, _ := callAsPage(t, s.server, s.ticket)
			c.WaitMenu()
			c.Do("Q", "Thanks")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := scene{Installation: doortest.NewInstallation(t, webConfig), clock: doortest.NewClock(noon())}
			s.server = s.ServeHere(door.Options{Now: s.clock.Now})
			c, l := callAsPage(t, s.server, line.Ticket{})
			c.SignUp("Ada").HangUp()
			s.ticket = l.told().Ticket
			s.clock.Advance(23 * time.Hour)
			c, _ = callAsPage(t, s.server, s.ticket)
			c.WaitMenu()
			c.HangUp()

			end(t, s)
			c, _ = callAsPage(t, s.server, s.ticket)
			c.WaitFor("Handle:", "Please sign in")
		})
	}
}

func TestATokenOutlivesTheServerAndIsKeptNowhere(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig, classicDeal())
	s := site.ServeHere(door.Options{})
	c, l := callAsPage(t, s, line.Ticket{})
	c.SignUp("Ada").Do("C", "Pass 1")
	g, moves := classicGame(t)
	c.Play(g, moves[:3]...)
	hostMust(t, s.Stop())
	c.WaitClosed()
	ticket := l.told().Ticket
	files, _ := filepath.Glob(filepath.Join(site.Data, "soldoor.*"))
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(ticket.Token)) {
			t.Errorf("%s has the token %q", file, ticket.Token)
		}
	}

	s = site.ServeHere(door.Options{})
	c, _ = callAsPage(t, s, ticket)
	c.WaitCards(&g.Position)
	// The page's word for its game deals nothing.
	c, _ = callAsPage(t, s, line.Ticket{Token: ticket.Token, Game: "vegas"})
	c.WaitMenu()
}

func TestChangingOnesOwnPasswordGivesANewToken(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	c, l := callAsPage(t, s.Server, line.Ticket{})
	c.SignUp("Ada").Do("OX", "that you have now")
	old := l.told().Ticket
	c.Do(doortest.Password+doortest.Enter, "A new password")
	c.Do("another secret\ranother secret\r", "Your password is changed")
	c.HangUp()

	c, _ = callAsPage(t, s.Server, old)
	c.WaitFor("Please sign in")
	c, _ = callAsPage(t, s.Server, l.told().Ticket)
	c.WaitMenu()
}
