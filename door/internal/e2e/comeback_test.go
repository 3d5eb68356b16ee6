package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

func wantSameCards(t *testing.T, got, want *tab) {
	t.Helper()
	if got.waitFor("Stock"); got.cards() != want.cards() {
		t.Fatalf("the page came back to\n%s\nand not\n%s", got.text(), want.text())
	}
}

func TestAReloadLeadsBackToTheTable(t *testing.T) {
	t.Parallel()
	for name, sitDown := range map[string]func(*tab){
		"a player": func(p *tab) { p.signUp("Ada").press("C") },
		"a guest":  func(p *tab) { p.give("play-now").press("QC") },
		"practice": func(p *tab) { p.signUp("Ada").press("P").submit("text", fmt.Sprint(winnableNumber)).press("C") },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, webConfig)
			first := openTab(t, s.Server, nil)
			sitDown(first)
			first.press("\r\r9")

			// The server has not yet missed the first line.
			second := first.reload(s.Server)
			first.waitFor("another window")
			wantSameCards(t, second, first)
			second.press("\r").hangUp()
			s.WaitLog(`reason="hung up"`)
			wantSameCards(t, second.reload(s.Server), second)
		})
	}
}

func TestAReloadLeadsBackToAnEvent(t *testing.T) {
	t.Parallel()
	for key, title := range map[string]string{"T": "DEAL 1/", "R": "RACE"} {
		t.Run(key, func(t *testing.T) {
			t.Parallel()
			s := serveHere(t, webConfig)
			p := openTab(t, s.Server, nil).signUp("Ada").press(key + "P").waitFor(title)
			s.clock.Advance(time.Minute)
			p.give("draw").hangUp()
			wantSameCards(t, p.reload(s.Server).waitFor(title), p)
		})
	}
}

func TestARestartLeadsBackToTheSameScreen(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig, classicDeal())
	s := site.ServeHere(door.Options{})
	p := openTab(t, s, nil).signUp("Ada")
	for _, screen := range []struct{ keys, shows string }{
		{"C\r\r", "Stock 18"}, {"NY", "Game over"}, {"B", "Boards: Classic"}, {"QO", "Left-handed"},
	} {
		p.press(screen.keys).waitFor(screen.shows)
		hostMust(t, s.Stop())
		p.waitFor("restarting")
		s = site.ServeHere(door.Options{})
		p = p.reload(s).waitFor(screen.shows)
	}
	// The page's word for its screen deals nothing.
	openTab(t, s, p.cookie, "at.table-vegas").waitFor("Sign out", "Games left 4")

	files, _ := filepath.Glob(filepath.Join(site.Data, "soldoor.*"))
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(p.cookie.Value)) {
			t.Errorf("%s has the token", file)
		}
	}
}

func TestAReloadNeverHidesAWin(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	_, win := classicGame(t)
	p := openTab(t, s.Server, nil).signUp("Ada").press("C")
	for _, m := range win {
		if !strings.Contains(p.text(), "plays itself") {
			p.play(m)
		}
	}
	p.waitFor("plays itself").hangUp()
	p = p.reload(s.Server).waitFor("You won!")
	s.clock.Advance(time.Minute)
	p.waitFor("Total", "16,200").hangUp()
	p.reload(s.Server).waitFor("You won!", "Total", "16,200")
}

func TestWhatEndsAToken(t *testing.T) {
	t.Parallel()
	type scene struct {
		*doortest.Installation
		server *doortest.Server
		clock  *doortest.Clock
		tab    *tab
	}
	sysop := func(t *testing.T, s scene, input string, args ...string) {
		cmd := s.Command(binary, append([]string{"players"}, args...)...)
		cmd.Stdin = strings.NewReader(input)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	for name, end := range map[string]func(*testing.T, scene){
		"thirty days":    func(_ *testing.T, s scene) { s.clock.Advance(24 * time.Hour) },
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
		"signing out in another tab": func(t *testing.T, s scene) {
			if left := openTab(t, s.server, s.tab.cookie).press("Q").last.Ended; left != page.Left {
				t.Errorf("the call has ended %q", left)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := scene{Installation: doortest.NewInstallation(t, webConfig), clock: doortest.NewClock(noon())}
			s.server = s.ServeHere(door.Options{Now: s.clock.Now})
			first := openTab(t, s.server, nil).signUp("Ada")
			first.hangUp()
			s.clock.Advance(29 * 24 * time.Hour)
			s.tab = openTab(t, s.server, first.cookie).waitFor("Sign out")
			s.tab.hangUp()
			s.server.WaitLog(`(?s)reason="hung up".*reason="hung up"`)

			end(t, s)
			s.tab.reload(s.server).waitFor("Play now")
			openTab(t, s.server, nil, "tab."+first.last.Seat.Tab, "secret."+first.last.Seat.Secret).waitFor("Play now")
		})
	}
}

func TestChangingOnesOwnPasswordGivesANewToken(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	p := openTab(t, s.Server, nil).signUp("Ada").press("OX")
	old := p.cookie
	p.submit("password", doortest.Password, "new", "another secret", "again", "another secret")
	p.waitFor("Your password is changed")
	openTab(t, s.Server, old).waitFor("Play now")
	openTab(t, s.Server, p.cookie).waitFor("Sign out")
}

func TestTheCookieIsTheGamesAlone(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig).Server
	brief := openTab(t, s, nil).signUp("Ada")
	lasting := openTab(t, s, nil).signUp("Grace", "remember", "on").cookie
	if c := brief.cookie; !c.HttpOnly || c.SameSite != http.SameSiteStrictMode || c.MaxAge != 0 || c.Path != "" {
		t.Errorf("the cookie is %v", c)
	}
	if lasting.MaxAge != 30*24*60*60 {
		t.Errorf("the cookie that was asked to last is %v", lasting)
	}
	if all := strings.Join(brief.received, ""); strings.Contains(all, brief.cookie.Value) {
		t.Error("the page's script was sent the token")
	}

	// A site whose terminal may call is still not to play as whoever is signed in.
	foreign := headersOf("Origin", "https://bbs.example", "Cookie", "soldoor="+lasting.Value)
	openTabWith(t, s, foreign, nil).waitFor("Play now")
	if cookie, status := postGrant(t, s, "", foreign); cookie != nil {
		t.Errorf("another site has changed the cookie, with %d", status)
	}
	if cookie, status := postGrant(t, s, "MADEUP", headersOf()); cookie != nil || status != http.StatusForbidden {
		t.Errorf("a made-up grant got %d", status)
	}
	if _, status := postGrant(t, s, strings.Repeat("x", 100), headersOf()); status != http.StatusRequestEntityTooLarge {
		t.Errorf("a long grant got %d", status)
	}

	// A browser can bring a closed tab's name back, but not its secret.
	seat := *brief.last.Seat
	brief.hangUp()
	again := openTab(t, s, nil, "tab."+seat.Tab, "secret."+seat.Secret).waitFor("Sign out")
	again.hangUp()
	openTab(t, s, nil, "tab."+seat.Tab).waitFor("Play now")
}

func TestQuitClearsOnlyItsOwnCookie(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig).Server
	guest := openTab(t, s, nil).give("play-now").press("Q")
	grace := openTab(t, s, nil).signUp("Grace")
	ada := openTab(t, s, nil).signUp("Ada")
	for _, leaving := range []*tab{guest, grace, ada} {
		leaving.give(view.Quit)
		leaving.waitUntil("the end", func() bool { return leaving.last.Ended == page.Left })
		cookie, _ := postGrant(t, s, "", headersOf("Cookie", "soldoor="+ada.cookie.Value))
		if cleared := cookie != nil && cookie.MaxAge < 0; cleared != (leaving == ada) {
			t.Errorf("after the Quit of the tab with %v, Ada's cookie is set to %v", leaving.cookie, cookie)
		}
	}
}

func TestATabsNameAloneTakesNothingFromAnAccount(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig).Server
	ada := openTab(t, s, nil).signUp("Ada").press("P").submit("text", fmt.Sprint(winnableNumber)).press("C")
	named := "tab." + ada.last.Seat.Tab
	openTab(t, s, nil, named).waitFor("Play now")
	ada.press("\r").waitFor("Stock 21").hangUp()
	s.WaitLog(`reason="hung up"`)
	openTab(t, s, nil, named).waitFor("Play now")
	wantSameCards(t, ada.reload(s), ada)
}

func TestAPassingDatabaseFaultSignsNobodyOut(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig)
	s := site.ServeHere(door.Options{})
	p := openTab(t, s, nil).signUp("Ada")
	p.hangUp()
	s.WaitLog(`reason="hung up"`)
	execSQL(t, site, "ALTER TABLE tokens RENAME TO elsewhere")
	for _, faulty := range []*tab{p.reload(s), openTab(t, s, p.cookie)} {
		if faulty.waitFor("Calling again"); faulty.last.Ended != page.ForNow {
			t.Errorf("the call has ended %q", faulty.last.Ended)
		}
	}
	execSQL(t, site, "ALTER TABLE elsewhere RENAME TO tokens")
	p.reload(s).waitFor("Sign out")
}
