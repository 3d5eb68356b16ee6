package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func (b *tab) sharedLink() string {
	b.t.Helper()
	b.press("Share a link", "Copy").waitTrue(button("Copied"))
	link := evaluate[string](b, `document.querySelector("dialog[open] pre").innerText`)
	b.press("Close")
	return link
}

func TestLinksUnderAPathPrefix(t *testing.T) {
	onlyIfThorough(t)
	const prefix = "/games/cards"
	address := behindAProxy(serve(t, trustTheProxy), prefix, nil)
	b := open(t, phone, address+"deal/1994").waitFor("PRACTICE").want(fmt.Sprintf("location.href === %q", address))
	b.want(fmt.Sprintf(`[...document.querySelectorAll("link:not([rel=stylesheet])")].every(({ href }) => href.startsWith(%q))`, address))
	if manifest := call(b, page.GetAppManifest, page.GetAppManifestParams{}); len(manifest.Errors) > 0 || !strings.Contains(manifest.Data, "icon-512") {
		t.Errorf("the manifest at %s is %q", manifest.URL, manifest.Data)
	}
	b.press("Stock").reload().want(button("Stock 23"))
	if link := b.press("New deal", "Yes").sharedLink(); link != address+"deal/1994" {
		t.Errorf("the deal's link is %s", link)
	}

	b.press("Menu").signUp("Ada")
	if c := b.cookiesFor(address); len(c) != 1 || c[0].Path != prefix {
		t.Errorf("the cookies are %+v", c)
	}
	link := b.press("Standard", "Stock", "New deal", "Yes").sharedLink()
	if !strings.HasPrefix(link, address+"game/") {
		t.Fatalf("the game's link is %s", link)
	}
	open(t, desktop, link).waitFor("ADA").want(group("column G")).want("!" + button("Stock"))
}

func TestThePlainPage(t *testing.T) {
	onlyIfThorough(t)
	deal, moves := ladder()
	b := open(t, keysOnly, serve(t, "", deal).url+"?plain").waitFor("Type your handle")
	b.keys("Enter").waitFor("Boards and statistics").keys("s", "Enter").waitFor("Stock: 23")
	g := doortest.NewGame(t, engine.Standard(1), deal)
	g.Keys(moves[0])
	b.reload().waitFor("Stock: 23").typeAhead(g.Keys(moves[1:]...) + "9").waitFor("You won")
	b.want(`document.querySelector("[role=log]").innerText.includes("You won")`).want(hasFocus(field("Keys")))

	b.keys("q", "q").waitFor("Type your handle").waitTrue(hasFocus(field("Handle"))).waitLive()
	call(b, input.InsertText, input.InsertTextParams{Text: "Ada"})
	b.keys("Enter", "y").waitTrue(field("Password") + `?.type === "password"`).want(field("Password") + `.value === ""`)
}

const pictureShows = `[...document.images].some((image) => image.src.endsWith("/%s.svg") && image.naturalWidth > 0)`

func TestTheSysopsArtShowsAsPictures(t *testing.T) {
	onlyIfThorough(t)
	deal, moves := ladder()
	s := serve(t, "", deal)
	must(t, os.MkdirAll(filepath.Join(s.Dir, "art"), 0o755))
	for _, name := range []string{"welcome", "title", "win"} {
		s.WriteFile(filepath.Join("art", name+".ans"), "\x1b[1;35m\xb0\xb1\xb2 <our> & "+name+"\r\n")
	}
	b := open(t, smallPhone, s.url).waitTrue(fmt.Sprintf(pictureShows, "welcome"))
	b.look("welcome")
	b.use("document.images[0]").waitTrue(fmt.Sprintf(pictureShows, "title"))
	b.look("title")
	b.sitDown().typeAhead(doortest.NewGame(t, engine.Standard(1), deal).Keys(moves...) + "9")
	// This one goes by itself, perhaps before a slow machine has drawn it.
	b.waitTrue(`probe.received.includes("art/win.svg")`)
	evaluate[bool](b, `Object.assign(new Image(), { src: "art/win.svg" }).decode().then(() => true)`)
}
