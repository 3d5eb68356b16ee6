//go:build linux

package otherbrowsers

import (
	"fmt"
	"testing"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestInOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := player{driver: start(t), t: t}
			readScoresOnAPhone(p)
			winOverABadLine(p)
		})
	}
}

const stock = "#stock button"

func winOverABadLine(p player) {
	t := p.t
	deal, win := doortest.Ladder()
	const settings = "[web]\nlisten = '127.0.0.1:0'\n[art]\ntheme = 'four'"
	server := doortest.NewInstallation(t, settings, deal).ServeHere(door.Options{})
	line := newSlowLine(t, server.AddrOf("web"))
	defer func() {
		if t.Failed() {
			t.Logf("the page says: %s\n%s", p.evaluate("document.body.innerText"), server.Log())
			p.picture("failure")
		}
	}()

	p.open("http://" + line.address + "/")
	p.await(`[data-command="play-now"]`)
	p.picture("first")
	p.choose(`[data-command="play-now"]`)
	p.await(stock)
	p.picture("table")

	p.play(win[:9])
	line.cut()
	p.awaitText("#line", "Calling again")
	p.await("#line:not(.troubled)")
	p.play(win[9:20])
	p.outlastSilence(line)
	p.play(win[20 : len(win)-doortest.LadderRest])

	const finish = `.primary[data-command="safe"]`
	p.await(finish)
	p.picture("courts")
	p.choose(finish)
	waitUntil(t, "the result", func() bool {
		if p.sees("#felt") {
			p.choose("#stage") // cuts the celebration short
		}
		return p.sees(".verdict")
	})
	p.awaitText(".verdict", fmt.Sprint("You won!", len(win), " moves"))
	p.picture("result")
}

// play drags every second card, and clicks the others. It returns once each draw has been answered.
func (p player) play(moves []engine.Move) {
	p.t.Helper()
	for _, move := range moves {
		if move.IsDraw() {
			p.choose(stock)
			p.await("#talon button[data-card]")
			continue
		}
		card, stack := fmt.Sprintf("button[data-card=%q]", move.Card), "#stack-"+move.Card.String()[1:]
		if move.Card.Suit()%2 == 0 {
			p.drag(card, stack)
		} else {
			p.choose(card)
		}
		p.await(stack + " " + card)
	}
}

// outlastSilence clicks while nothing gets through, which must play nothing later.
func (p player) outlastSilence(line *slowLine) {
	p.t.Helper()
	p.await(`#talon:not(:has([data-card]))`)
	before := p.text(stock)
	p.withMouse(object{"type": "pause", "duration": 3 * roundTrip.Milliseconds()})
	line.silent.Store(true)
	p.click(stock)
	p.awaitText("#line", "The line is down")
	p.click(stock)
	line.cut()
	line.silent.Store(false)
	p.await("#line:not(.troubled)")
	if after := p.text(stock); after != before {
		p.t.Fatalf("the stock has gone from %s to %s", before, after)
	}
}
