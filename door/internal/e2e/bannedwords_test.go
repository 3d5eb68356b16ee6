//go:build unix

package e2e

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

const (
	darnIsBanned = "[accounts]\nbanned_words = ['darn', 'heck*']\n"
	notAllowed   = "does not allow"
)

func TestBannedWordsAreKeptOutOfNewHandlesOnly(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig)
	s := site.ServeHere(door.Options{})
	s.Call(doortest.UTF8()).SignUp("Darn")
	hostMust(t, s.Stop())

	site.Configure(webConfig + darnIsBanned)
	s = site.ServeHere(door.Options{})
	s.Call(doortest.UTF8()).SignIn("Darn").WaitFor("Player Darn")
	s.Call(doortest.UTF8()).SignUp("Darnell")
	for _, handle := range []string{"D.4.r.n", "Heckler"} {
		c := s.Call(doortest.UTF8())
		c.WaitFor("Handle:")
		c.Do(handle+doortest.Enter, notAllowed)
	}
	openTab(t, s, nil).give("make-account").
		submit("handle", "BigDaaarn", "new", doortest.Password, "again", doortest.Password).waitFor(notAllowed)
}

func TestARemarkIsRefusedForABannedWordAndElseLogged(t *testing.T) {
	t.Parallel()
	s := serveHere(t, dailyConfig+darnIsBanned)
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	dailyCards(ada)
	winByHints(ada)
	backToMenu(ada)
	ada.Do("D", "remark")
	ada.Do("R", "Remark:")
	ada.Do(`So   "d a r n`+doortest.Enter, notAllowed)
	ada.Do(`ed"`+doortest.Enter, "Your remark is on the wall.")
	s.WaitLog(`msg=remark .*player=Ada text="So \\"d a r ned\\""`)
}

func TestABannedWordIsNoChosenNameAndAPrivateOneIsNotLogged(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, darnIsBanned)
	n := enterWith(t, b, filepath.Join(hostSamples, "gamesrv-32"), doortest.CP437())
	loseAGame(n.Caller, "May they show the name")
	n.Do("N", "Name:")
	n.Do("Darn it"+doortest.Enter, notAllowed)
	n.leave()
	private := regexp.MustCompile(`Private name +(.+)`).FindStringSubmatch(printed(t, b, "players", "show", "#1"))[1]
	shown := published(t, b, false)
	if !regexp.MustCompile(`msg="signed up" .*player="caller 1"`).MatchString(shown) || strings.Contains(shown, private) {
		t.Errorf("want a sign-up without the name %q in:\n%s", private, shown)
	}
}
