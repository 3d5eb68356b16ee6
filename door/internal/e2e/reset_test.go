package e2e

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

// A trial is a server, and the sysop's commands beside it, on one clock.
type trial struct {
	*doortest.Server
	t       *testing.T
	site    *doortest.Installation
	options door.Options
}

func newTrial(t *testing.T, config string) trial {
	site := doortest.NewInstallation(t, config)
	options := door.Options{Now: doortest.NewClock(noon()).Now, Random: func() uint64 { return winnableNumber }}
	return trial{Server: site.ServeHere(options), t: t, site: site, options: options}
}

func (s trial) run(args ...string) string {
	s.t.Helper()
	out, _, err := s.site.Run(s.options, args...)
	hostMust(s.t, err)
	return out
}

func TestAResetGivesNobodyASecondGoAtTheDaily(t *testing.T) {
	t.Parallel()
	s := newTrial(t, dailyConfig)
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	dailyCards(ada)
	winByHints(ada)
	backToMenu(ada)

	s.run("scores", "reset", "--yes")
	ada.WaitFor("A new season begins!")
	ada.Do("D", "Your card", "1/30", "Won before the new season")
	ada.Do("R", "takes no remark")
	ada.Do("S", "takes no card")
	if scores := s.run("scores"); strings.Contains(scores, "Ada") {
		t.Errorf("the boards are:\n%s", scores)
	}
}

func TestAGameUnderWayAtAResetCountsInTheNewSeason(t *testing.T) {
	t.Parallel()
	s := newTrial(t, webConfig)
	_, win := classicGame(t)
	ada := openTab(t, s.Server, nil).signUp("Ada").press("C")
	ada.play(win[0])
	ada.press("NY").waitFor("Game over").press("N").waitFor("Games left 3")
	ada.play(win[0])

	s.run("scores", "reset", "--yes")
	ada.waitFor("A new season begins!").play(win[1:6]...)
	ada.press("NY").waitFor("Game over", "Games left 3")
	var scores struct {
		Boards []struct {
			AllTime []struct{ Points, Games int } `json:"all_time"`
		}
	}
	hostMust(t, json.Unmarshal([]byte(s.run("scores", "--json")), &scores))
	if lines := scores.Boards[0].AllTime; len(lines) != 1 || lines[0].Points != 200 || lines[0].Games != 1 {
		t.Errorf("all time has %+v, want one game of 200", lines)
	}
	openTab(t, s.Server, nil, "at.game-1").waitFor("ADA", "The deal.")
}

func TestTheLastAddressIsForTheSysopAlone(t *testing.T) {
	t.Parallel()
	const address = "203.0.113.9"
	s := newTrial(t, webConfig+"[limits]\nproxies = ['127.0.0.1']\n")
	s.Call(doortest.UTF8()).SignUp("Ada")
	s.WaitLog(`msg="signed up" .*127\.0\.0\.1.* player=Ada`)
	_, win := classicGame(t)
	ada := openTabWith(t, s.Server, headersOf("X-Forwarded-For", address), nil)
	ada.give("sign-in").submit("handle", "Ada", "password", doortest.Password).waitFor("Sign out").press("C").play(win[0])
	ada.press("NY").waitFor("Game over")
	if signUps := strings.Count(s.Log(), "signed up"); signUps != 1 {
		t.Errorf("the log has %d sign-ups", signUps)
	}

	var shown struct {
		Joined  time.Time
		Address string `json:"last_address"`
	}
	hostMust(t, json.Unmarshal([]byte(s.run("players", "show", "Ada", "--json")), &shown))
	text := s.run("players", "show", "Ada")
	if shown.Address != address || !shown.Joined.Equal(noon()) || !strings.Contains(text, address) {
		t.Errorf("the sysop is shown %+v and:\n%s", shown, text)
	}

	bob := openTab(t, s.Server, nil).signUp("Bob").press("BI").waitFor("Ada", "Recent games")
	if public := strings.Join(bob.received, "") + s.run("scores", "--json"); strings.Contains(public, address) {
		t.Errorf("others see the address in:\n%s", public)
	}
}
