package browser

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// holdAnimations stops each at its start, and notes whose it is and what it changes.
const holdAnimations = `{
	const animate = Element.prototype.animate;
	window.animated = [];
	Element.prototype.animate = function (...given) {
		const animation = animate.apply(this, given);
		animation.pause();
		animated.push({ name: this.ariaLabel, changes: Object.keys(animation.effect.getKeyframes()[0]) });
		return animation;
	};
}`

func (b *tab) wantAnimated(cards ...string) *tab {
	b.t.Helper()
	for _, id := range cards {
		b.want(fmt.Sprintf("animated.some(({ name }) => name === %q)", cardName(doortest.Card(id))))
	}
	const cheap = `/^(transform|opacity|offset|computedOffset|easing|composite)$/`
	return b.want("animated.splice(0).every(({ changes }) => changes.every((name) => " + cheap + ".test(name)))")
}

func TestCardsAreAnimatedAndHoldNothingUp(t *testing.T) {
	onlyIfThorough(t)
	deal, moves := ladder()
	s := serve(t, "", smallDeal(), deal)
	b := newTab(t, desktop)
	b.preferMotion("no-preference")
	b.runFirst(holdAnimations)
	b.visit(s.url).sitDown().want("animated.length >= 28").wantAnimated("7H", "KD")

	// Every card is still in the air.
	b.keys("b", "8").want(liesOn("AS", "suit stack of spades")).wantAnimated("AS", "AD")
	b.keys("Enter").wantAnimated("7D").keys("n", "d").waitTrue(button("Stock 24"))

	b.typeAhead(doortest.NewGame(t, engine.Standard(1), deal).Keys(moves...)).wantAnimated()
	b.keys("9").waitTrue(`animated.length >= 52`).wantAnimated("KS").endShow(s)
}

func TestACardInTheAirTakesNoPress(t *testing.T) {
	b := newTab(t, desktop)
	b.preferMotion("no-preference")
	b.visit(serve(t, "", smallDeal()).url).sitDown()
	const land = "document.getAnimations().forEach((animation) => animation.finish())"
	b.run(land).run(holdAnimations)
	over := b.pointOn(card("AS"))
	b.tapAt(over).want(liesOn("AS", "suit stack of spades")).wantAnimated("AS")
	b.want(fmt.Sprintf("!%s.contains(document.elementFromPoint(%v, %v))", card("AS"), over.X, over.Y))
}

func TestMotionObeysTheOptionAndTheSystem(t *testing.T) {
	onlyIfThorough(t)
	b := newTab(t, phone)
	b.runFirst(holdAnimations)
	b.visit(serve(t, "", smallDeal()).url).sitDown().press("Stock").use(card("AS")).use(card("KD"))
	b.press("Options", "Animations").back()
	b.preferMotion("no-preference")
	b.press("Stock").use(card("AD")).want("animated.length === 0")
	b.press("Options", "Animations").back().press("Stock").wantAnimated("AH")
}

// countFrames counts those in which anything is animated, and the time that they take.
const countFrames = `{
	window.drawn = { frames: 0, time: 0 };
	let last = 0;
	const count = (now) => {
		if (last) drawn = { frames: drawn.frames + 1, time: drawn.time + now - last };
		last = document.getAnimations().length > 0 ? now : 0;
		requestAnimationFrame(count);
	};
	requestAnimationFrame(count);
}`

func BenchmarkFramesASecond(bench *testing.B) {
	deal, moves := ladder()
	rates := map[string]float64{}
	for bench.Loop() {
		b := open(bench, phone, serveAlone(bench, "", deal).url)
		g := doortest.NewGame(bench, engine.Standard(1), deal)
		measure := func(name string, keys string) {
			b.preferMotion("no-preference")
			b.run("drawn = { frames: 0, time: 0 }")
			for _, key := range keys {
				b.typeAhead(string(key)).waitTrue("document.getAnimations().length === 0")
			}
			if name == "win" {
				b.waitFor("Total")
			}
			rates[name] += evaluate[float64](b, "1000 * drawn.frames / drawn.time")
			b.preferMotion("reduce")
		}
		b.run(countFrames)
		measure("deal", "P")
		measure("moves", g.Keys(moves[:8]...))
		b.typeAhead(g.Keys(moves[8:]...))
		measure("win", "9")
		b.do(chromedp.Navigate("about:blank"))
	}
	for name, sum := range rates {
		bench.ReportMetric(sum/float64(bench.N), name+"-frames/s")
	}
}

// noteNextFrame keeps where a card is in the frame after each move and release of the pointer.
const noteNextFrame = `for (const kind of ["pointermove", "pointerup"]) addEventListener(kind, () => requestAnimationFrame(() => {
	const card = document.querySelector("[data-card='7H']");
	const { x, y, width, height } = card.getBoundingClientRect();
	window[kind] = { x: x + width / 2, y: y + height / 2, pile: card.parentElement.ariaLabel };
}))`

func TestTheCardIsUnderTheFingerInTheNextFrame(t *testing.T) {
	t.Parallel()
	for name, slowDown := range map[string]func(*relay){
		"at 300 ms":       func(r *relay) { r.setLatency(300 * time.Millisecond) },
		"with no answers": (*relay).fallSilent,
	} {
		t.Run(name, func(t *testing.T) {
			line := relayTo(serve(t, "", smallDeal()))
			b := open(t, phone, line.url).sitDown().run(noteNextFrame)
			from, to := b.pointOn(card("7H")), b.pointOn(card("8C")).plus(5, 20)
			slowDown(line)
			b.down(from)
			b.moveTo(to)
			if at := waitValue[point](b, "window.pointermove"); max(at.X-to.X, to.X-at.X, at.Y-to.Y, to.Y-at.Y) > 1 {
				t.Errorf("the finger is at %v, and the card at %v", to, at)
			}
			b.up(to)
			b.waitTrue("window.pointerup").want(`pointerup.pile === "column D"`)
			line.speak()
			b.answered().want(liesOn("7H", "column D")).waitFor("Moves 1")
		})
	}
}
