package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"

	"soldoor/door/internal/doortest"
)

func (b *tab) cookiesFor(address string) []*network.Cookie {
	return call(b, network.GetCookies, network.GetCookiesParams{URLs: []string{address}}).Cookies
}

// comeAgain opens an address as a new tab would, with nothing but the cookies.
func (b *tab) comeAgain(address string) *tab {
	b.t.Helper()
	return b.visit(address + "?again")
}

func TestSigningInStayingAndSigningOut(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "")
	b := open(t, phone, s.url).signUp("Ada")
	if c := b.cookiesFor(s.url); len(c) != 1 || !c[0].Session || !c[0].HTTPOnly || c[0].SameSite != "Strict" {
		t.Fatalf("a sign-in that is to end with the browser has the cookies %+v", c)
	}
	b.want(`document.cookie === "" && sessionStorage.length + localStorage.length === 0`)
	b.press("Sign out").waitTrue(button("Play now"))
	if c := b.cookiesFor(s.url); len(c) != 0 {
		t.Errorf("signing out has left %+v", c[0])
	}

	b.waitLive().press("Sign in").fill("Handle", "Ada").fill("Password", doortest.Password)
	b.use(field("Stay signed in")).press("Sign in").waitCookieRequests(3)
	if c := b.cookiesFor(s.url); len(c) != 1 || c[0].Session {
		t.Fatalf("a sign-in that is to last has the cookies %+v", c)
	}
	s.clock.Advance(24 * time.Hour)
	b.comeAgain(s.url).want(button("Sign out"))
}

func TestAPassingDatabaseFaultSignsNobodyOut(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "")
	b := open(t, phone, s.url).signUp("Ada")
	s.execute("ALTER TABLE tokens RENAME TO elsewhere")
	b.startReload().waitFor("Calling again")
	s.execute("ALTER TABLE elsewhere RENAME TO tokens")
	b.waitForTheLine().want(button("Sign out"))
}

// behindAProxy returns the address of a site under a path.
func behindAProxy(s *site, prefix string, changeAnswer func(*http.Response) error) string {
	proxy := httptest.NewServer(http.StripPrefix(prefix, &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(&url.URL{Scheme: "http", Host: s.AddrOf("web")})
			r.SetXForwarded()
			r.Out.Host = r.In.Host
		},
		ModifyResponse: changeAnswer,
	}))
	s.t.Cleanup(proxy.Close)
	return proxy.URL + prefix + "/"
}

const trustTheProxy = "[limits]\nproxies = [\"127.0.0.1\"]\n"

const blockStorage = `for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
	Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError") } });
}`

func TestWithSiteDataBlockedTheGamePlays(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, trustTheProxy, smallDeal())
	address := behindAProxy(s, "", func(r *http.Response) error {
		r.Header.Del("Set-Cookie")
		return nil
	})
	b := newTab(t, phone)
	b.runFirst(blockStorage)
	b.visit(address).sitDown().press("Stock").reload().press("Stock 23", "Menu").signUp("Ada")
	if c := b.cookiesFor(address); len(c) != 0 {
		t.Fatalf("the browser has %+v", c[0])
	}
	b.run("probe.hangUp()").waitFor("The line is down").waitForTheLine().want(button("Sign out"))
}

func TestSignUpWithAKeyboardUpAndAPasswordManager(t *testing.T) {
	s := serve(t, "")
	s.Call(doortest.UTF8()).SignUp("Ada")
	b := open(t, smallPhone, s.url).press("Make an account").fill("Handle", "Ada")
	b.turnInto(device{width: 320, height: 270, hand: finger}) // all that the keyboard leaves
	b.run(fmt.Sprintf(`for (const input of document.querySelectorAll("[autocomplete=new-password]")) {
		input.value = %q;
		input.dispatchEvent(new Event("input", { bubbles: true }));
	}`, doortest.Password))
	s.clock.Advance(time.Hour)
	b.keys("Enter").waitFor("That handle is taken")
	b.want(`probe.isInSight(document.querySelector("form [role=alert]"))`).want(hasFocus(field("Handle")))
	b.keys("End", "2", "Enter").waitFor("Ada2").want(button("Sign out"))
}

func TestATerminalsOptionsLeaveThePageAlone(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "", smallDeal())
	c := s.Call(doortest.UTF8()).SignUp("Ada")
	c.Do("O", "Character set")
	c.Do("CCCP", "Plain text on")
	b := open(t, phone, s.url).press("Sign in").fill("Handle", "Ada").fill("Password", doortest.Password)
	b.press("Sign in", "Options").want(button("Theme")).want("!" + button("Character set")).want("!" + button("Plain text"))
	b.keys("c", "p").back().press("Standard").use(card("AS")).want(liesOn("AS", "suit stack of spades"))
}
