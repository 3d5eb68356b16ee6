package browser

import (
	"fmt"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"soldoor/door"
	"soldoor/door/internal/doortest"
)

// winByHints is the only way to win a deal that is kept secret.
func (b *tab) winByHints() {
	b.t.Helper()
	moves := regexp.MustCompile(`Moves \d+|You won`)
	for last := "Moves 0"; last != "You won"; {
		b.key("+")
		before := last
		b.await("a hint's move", func() (any, bool) {
			s := b.screen()
			if last = moves.FindString(s.String()); s.Has("You won") {
				last = "You won"
			}
			return s, last != "" && last != before
		})
	}
	b.press(" ", "Total")
}

func TestMarkupIsTextAndTheCardIsCopied(t *testing.T) {
	const title, name, remark = `<b>"Attic"</b>`, `<img src=x onerror=a()>`, `</li><script>alert(1)</script> &amp;`
	s := serve(t, fmt.Sprintf("name = %q\nranked_hints = 1000\n[daily]\nseed = \"league\"\n[rlogin]\nlisten = \"127.0.0.1:0\"\nallow = [\"127.0.0.1\"]\n", title))
	b := open(t, desktop, s.url)
	_, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: "clipboard-read"}, Setting: browser.PermissionSettingGranted,
	})
	b.must(err)
	b.signUp("Ada")
	b.press("d", "Moves 0")
	b.winByHints()
	b.press("s", "The wall")
	b.waitTrue(`(await navigator.clipboard.readText()).includes("2031-03-14")`)
	b.press("r")
	b.fill("Remark", remark)
	b.waitFor("Remarks", "<script>")

	// No handle may have such signs, but a BBS's user may.
	bbsUser := s.callByRLogin(t, "[BBS]"+name)
	bbsUser.Do("C", "Pass 1")
	bbsUser.Do(doortest.Enter+"N", "Y yes")
	bbsUser.Do("Y", "Total")

	b.await("the name on the page of scores", func() (any, bool) {
		b.do(chromedp.Navigate(s.url + "scores"))
		text := evaluate[string](b, "document.body.innerText")
		return text, strings.Contains(text, name)
	})
	b.waitText(title)
	b.waitText(remark)
	b.waitTrue(`!document.querySelector("img, script, b")`)
	b.picture("desktop-scores")
	b.do(upright)
	b.waitTrue(`document.documentElement.scrollWidth === 390`)
	b.picture("phone-scores")

	b.must(s.Stop()) // which writes the bulletins
	b.do(chromedp.Navigate("file://" + filepath.Join(s.Data, "bulletins", "scores.html")))
	b.waitText(name)
	b.waitText(remark)
	b.waitTrue(`!document.querySelector("img, script, b, .play")`)
}

func (s site) callByRLogin(t *testing.T, name string) *doortest.Caller {
	conn, err := net.Dial("tcp", s.AddrOf("rlogin"))
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprintf(conn, "\x00%s\x00%[1]s\x00xterm/38400\x00", name)
	c := doortest.NewCaller(t, conn, doortest.UTF8())
	t.Cleanup(c.HangUp)
	c.WaitMenu()
	return c
}

func TestAPasswordManagerFillsBothFieldsAtOnce(t *testing.T) {
	s := serve(t, "")
	s.Call(doortest.UTF8()).SignUp("Ada")
	b := open(t, upright, s.url)
	b.waitTrue(`document.activeElement.autocomplete === "username"`)
	b.waitTrue(`Object.assign(document.querySelector("[autocomplete=username]"), {value: "Ada"}) &&
		Object.assign(document.querySelector("[type=password][autocomplete=current-password]"), {value: "not the password"})`)
	b.tapOn("go on")
	b.waitTrue(`document.activeElement.type === "password"`)
	b.do(chromedp.Tap(chromedp.CSS("#go")))
	b.waitFor("Wrong password")
	b.waitTrue(`document.activeElement.value === ""`)
	b.fill("Password", doortest.Password)
	b.waitFor("Quit")
}

func TestBehindAProxyUnderAPrefixThroughARestart(t *testing.T) {
	s, g := serve(t, "[limits]\nproxies = [\"127.0.0.1\"]\n"), classicGame(t)
	var upstream atomic.Pointer[url.URL]
	upstream.Store(&url.URL{Scheme: "http", Host: s.AddrOf("web")})
	proxy := httptest.NewServer(http.StripPrefix("/games/cards", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(upstream.Load())
			r.SetXForwarded()
			r.Out.Host = r.In.Host
		},
		ErrorLog: log.New(t.Output(), "", 0),
	}))
	t.Cleanup(proxy.Close)
	b := open(t, desktop, proxy.URL+"/games/cards/")
	b.signUp("Ada")
	b.press("c", "Pass 1")
	moves := g.Win()
	b.play(g, moves[:5]...)

	b.must(s.Stop())
	b.waitText("Calling again")
	b.picture("desktop-lost")
	upstream.Store(&url.URL{Scheme: "http", Host: s.ServeHere(door.Options{Now: s.clock.Now}).AddrOf("web")})
	b.waitFor("as you left it")
	g.Resumed()
	b.play(g, moves[5:10]...)

	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS("[href=scores]")))
	b.must(err)
	_, err = chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(".play")))
	b.must(err)
	b.waitCards(&g.Position)
}
