package browser

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// waitDepth waits until Back would go so many screens before it left the site.
func (b *tab) waitDepth(screens int64) *tab {
	b.t.Helper()
	b.waitTrue(fmt.Sprint("navigation.currentEntry.index === ", screens))
	const blankAndFirst = 1
	if at := call(b, page.GetNavigationHistory, cdp.Empty{}).CurrentIndex; at != blankAndFirst+screens {
		b.fail("the history is at entry %d", at)
	}
	return b
}

func TestBackGoesOneScreenAndLeavesOnlyFromTheMenu(t *testing.T) {
	b := open(t, phone, serve(t, "").url).waitDepth(0)
	b.press("Sign in").waitDepth(1).back().waitTrue(button("Play now")).waitDepth(0)
	b.sitDown().press("Stock", "Help").waitDepth(2).reload().waitDepth(2)
	b.back().waitTrue(button("Stock 23")).waitDepth(1)
	b.press("New deal").back().want(`!document.querySelector("dialog[open]")`).waitDepth(1)
	b.press("New deal", "Yes", "Share a link").back().want(`!document.querySelector("dialog[open]")`).waitFor("Game over")
	b.back().waitTrue(button("Tournament")).waitDepth(0)

	// The page's own way back leaves no entry behind, and Forward leads nowhere.
	b.press("Options").waitDepth(1).press("Back").waitDepth(0)
	b.run(`addEventListener("popstate", () => window.went = true); history.forward()`).waitTrue("window.went")
	b.waitDepth(0).want(button("Tournament"))
}

func TestBackOnADeadLineDoesNotLeave(t *testing.T) {
	line := relayTo(serve(t, "", smallDeal()))
	b := open(t, phone, line.url).sitDown()
	line.cut()
	b.waitFor("The line is down").back().waitDepth(1).want(button("Stock 24"))
}

func TestAReloadKeepsTheTableAndNeverHidesAWin(t *testing.T) {
	onlyIfThorough(t)
	deal, moves := ladder()
	s, g := serve(t, "", deal), doortest.NewGame(t, engine.Standard(1), deal)
	b := open(t, desktop, s.url).signUp("Ada").press("Standard").typeAhead(g.Keys(moves[:4]...))
	b.reload().want(button("Stock 22")).want(liesOn("AD", "suit stack of diamonds"))
	g.Resumed()
	b.typeAhead(g.Keys(moves[4:]...)).press("Finish").reload().endShow(s)
	b.reload().waitFor("You won", "Total")
}

func TestAFormOutlivesItsLine(t *testing.T) {
	line := relayTo(serve(t, ""))
	b := open(t, phone, line.url+"daily").press("Make an account").fillAccount("Ada")
	// As when a phone's player has been to their password manager.
	b.run("probe.hide(true)")
	line.cut()
	b.waitFor("The line is down")
	line.mend()
	b.run("probe.hide(false)").waitForTheLine()
	b.want(field("Password again") + "?.value").press("Make an account").waitFor("DAILY")
}
