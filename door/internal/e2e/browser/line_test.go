package browser

import (
	"testing"
	"time"
)

// waitForTheLine runs the page's timers until it has called again.
func (b *tab) waitForTheLine() *tab {
	b.t.Helper()
	// The clock stands still while a call is being put through, or a slow machine would time it out.
	b.waitTrue(`probe.isLive() && !document.querySelector("#line").innerText || (probe.isCalling() || probe.advance(500), 0)`)
	return b.waitLive()
}

func TestASilentLineSaysSoAndPlaysNothingLater(t *testing.T) {
	line := relayTo(serve(t, "", smallDeal()))
	b := open(t, phone, line.url).sitDown()
	b.run("probe.hear({ now: 0 })")
	line.fallSilent()
	b.advance(6 * time.Second).waitFor("Waiting for the line")
	b.press("Stock").use(card("AS")).drag("7H", "column C").wantCommands()
	b.want(liesOn("AS", "column B")).want(liesOn("7H", "column A"))
	line.speak()
	b.waitTrue(`!document.querySelector("#line").innerText`).want(button("Stock 24"))

	line.fallSilent()
	b.advance(10 * time.Second).waitFor("The line is down")
	b.press("Stock")
	line.speak()
	b.waitForTheLine().wantCommands().press("Stock").want(button("Stock 23"))
}

func TestAMoveThatTheLineHeldUpGoesBack(t *testing.T) {
	line := relayTo(serve(t, "", smallDeal()))
	b := open(t, phone, line.url).sitDown()
	line.fallSilent()
	b.run("probe.skip(-7_200_000)") // as the server will see it, this tap was long ago
	b.tapAt(b.pointOn(card("AS"))).want(liesOn("AS", "suit stack of spades"))
	line.speak()
	b.answered().want(liesOn("AS", "column B")).waitFor("Moves 0")
}

func TestThePageIsHeardWhileAClockTicks(t *testing.T) {
	b := open(t, phone, serve(t, "", smallDeal()).url).sitDown()
	b.run(`probe.written = 0; for (let second = 0; second < 10; second++) { probe.hear({ now: 0 }); probe.advance(1000) }`)
	b.want("probe.written >= 3 && probe.calls === 1")
}

func TestACutLineIsCalledAgain(t *testing.T) {
	onlyIfThorough(t)
	s := serve(t, "", smallDeal())
	line := relayTo(s)
	b := open(t, phone, line.url).signUp("Ada").press("Standard", "Stock")
	for _, comeBack := range []func(){
		func() { b.waitForTheLine() },
		func() { b.run(`dispatchEvent(new Event("online"))`) },
		func() { b.run(`probe.hide(true); probe.hide(false)`) },
	} {
		line.fallSilent()
		b.tapAt(b.pointOn(card("AS")))
		line.cut()
		b.waitFor("The line is down").want(liesOn("AS", "column B"))
		line.mend()
		comeBack()
		b.waitLive().want(button("Stock 23")).want(liesOn("AS", "column B"))
	}

	must(t, s.Stop())
	b.waitFor("restarting")
	s.start()
	line.mend()
	b.waitForTheLine().press("Stock").want(button("Stock 22"))
}

func TestAHiddenTabStopsTheClock(t *testing.T) {
	s := serve(t, "", smallDeal())
	b := open(t, phone, s.url).sitDown().press("Stock")
	s.clock.Advance(10 * time.Second)
	b.run("probe.hide(true); probe.sendStale()").answered() // so the server has dealt with the first
	s.clock.Advance(time.Hour)
	b.run("probe.hide(false)").waitFor("Time 1:10")
}

func TestAQuestionDoesNotCoverTheWayToCallAgain(t *testing.T) {
	b := open(t, phone, serve(t, "", smallDeal()).url).sitDown().press("Stock", "New deal")
	b.run(`probe.hear({ now: 0, ended: "for good", farewell: "Gone on elsewhere." })`)
	b.press("Call again").waitFor("End this game?")
}
