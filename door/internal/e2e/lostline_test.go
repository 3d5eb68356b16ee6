package e2e

import (
	"net/http"
	"strings"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

func TestAPageMayHangUpBeforeSigningInToItsTable(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	openTab(t, s.Server, nil, "at.table-standard").waitFor("Play now").hangUp()
	if ended := s.WaitLog(`call ended.*reason=.*`)[0]; !strings.Contains(ended, `reason="hung up"`) {
		t.Errorf("the log has %s", ended)
	}
}

func TestNewsIsReadThoughAPageNeverSignsOut(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig)
	s := site.ServeHere(door.Options{})
	cookie := openTab(t, s, nil).signUp("Ada").cookie
	if out, err := site.Command(binary, "news", "post", "Closed on Sunday").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	openTab(t, s, cookie).waitFor("Closed on Sunday").hangUp()
	s.WaitLog(`reason="hung up"`)
	if menu := openTab(t, s, cookie).waitFor("Sign out").text(); strings.Contains(menu, "Closed on Sunday") {
		t.Errorf("old news is on the menu: %s", menu)
	}
}

func TestWrongPasswordsEndEachCallOfAGuestsPage(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	openTab(t, s.Server, nil).signUp("Ada")
	p := openTab(t, s.Server, nil).give("play-now").press("QI")
	for call := range 2 {
		if call > 0 {
			p = p.reload(s.Server)
		}
		for range 3 {
			p.submit("handle", "Ada", "password", "not the one")
		}
		if !strings.Contains(p.last.Farewell, "Too many wrong passwords") {
			t.Fatalf("call %d goes on: %s", call+1, p.text())
		}
	}
}

func TestADatabaseFaultLeavesAPageItsBookmark(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, webConfig)
	s := site.ServeHere(door.Options{})
	cookie := openTab(t, s, nil).signUp("Ada").cookie
	execSQL(t, site, "ALTER TABLE tokens RENAME TO elsewhere")
	if p := openTab(t, s, cookie, "at.options").waitFor("Calling again"); p.last.State != nil {
		t.Errorf("the page was given the bookmark %q", p.last.State.Bookmark)
	}
}

func TestSigningOutEndsTheBrowsersOtherTabsAlone(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	first := openTab(t, s.Server, nil).signUp("Ada")
	second := openTab(t, s.Server, first.cookie).waitFor("Sign out")
	phone := openTab(t, s.Server, nil).press("I").submit("handle", "Ada", "password", doortest.Password)
	first.press("Q")
	second.waitFor("You have signed out in another window")
	phone.press("O").waitFor("Theme")
}

func TestAPageThatCameInClearCannotUseAnEncryptedPort(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig+"[limits]\nproxies = ['127.0.0.1']")
	for scheme, refused := range map[string]bool{"http": true, "https": false} {
		header := http.Header{
			"Origin":            {scheme + "://" + s.AddrOf("web")},
			"X-Forwarded-For":   {"192.0.2.1"},
			"X-Forwarded-Proto": {"https"},
		}
		if _, status := postGrant(t, s.Server, "", header); (status == http.StatusMethodNotAllowed) != refused {
			t.Errorf("a page that came by %s got %d", scheme, status)
		}
	}
}
