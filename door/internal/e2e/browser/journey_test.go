package browser

import (
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// shortenTheDaily makes it a deal that is won in half the usual moves.
func (s *site) shortenTheDaily() {
	deal, _ := ladder()
	s.execute("REPLACE INTO dailies (day, number, cards) VALUES ('2031-03-14', 1, '" + deal.String() + "')")
}

// todaysDaily returns the one that has been dealt.
func (s *site) todaysDaily() *doortest.Game {
	var cards string
	must(s.t, s.database().QueryRow("SELECT cards FROM dailies WHERE day = '2031-03-14'").Scan(&cards))
	deal, err := engine.ParseDeal(cards)
	must(s.t, err)
	return doortest.NewGame(s.t, engine.Standard(1), deal)
}

// untilFinish returns the moves of a win, as far as the game's offer to finish it.
func untilFinish(g *doortest.Game) (moves []engine.Move) {
	ahead := *g
	for _, m := range g.Win() {
		if ahead.Position.Finishable() {
			break
		}
		ahead.Apply(m)
		moves = append(moves, m)
	}
	return moves
}

// endShow goes from a win's show to its result.
func (b *tab) endShow(s *site) {
	b.t.Helper()
	b.waitFor("You won")
	s.clock.Advance(time.Minute)
	b.waitFor("Total").answered()
}

// toMenu goes there from a page, by each one's own way back.
func (b *tab) toMenu() *tab {
	b.t.Helper()
	const deepest = 6
	for range deepest {
		if evaluate[bool](b, "Boolean("+button("Sign out")+")") {
			return b.waitTrue("navigation.currentEntry.index === 0")
		}
		b.use(`document.querySelector("[data-command=back]")`)
	}
	b.fail("there is no way back to the menu")
	return b
}

// standInForTheShareSheet gives the page a phone's, which a desktop's browser lacks.
const standInForTheShareSheet = `navigator.share = async ({ text }) => { probe.shared = text }`

func TestANewcomersJourney(t *testing.T) {
	t.Parallel()
	for name, d := range map[string]device{
		"small phone": smallPhone, "phone": phone, "turned phone": turnedPhone, "mouse": desktop, "keys": keysOnly,
	} {
		t.Run(name, func(t *testing.T) {
			if d != smallPhone {
				onlyIfThorough(t)
			}
			s := serve(t, "")
			if d != phone {
				s.shortenTheDaily()
			}
			b := open(t, d, s.url+"daily").run(standInForTheShareSheet)
			b.waitFor("Daily").want("!" + button("Play now")).signUp("Ada").waitTrue(button("Stock 24"))
			g := s.todaysDaily()
			b.play(g, untilFinish(g)...).press("Finish").endShow(s)

			b.press("Share").waitFor(s.url + "daily").picture("share-" + name)
			b.press("Share").waitTrue("probe.shared")
			card := evaluate[string](b, "probe.shared")
			if !strings.Contains(card, "2031-03-14") || !strings.HasSuffix(card, s.url+"daily") {
				t.Errorf("the card is %q", card)
			}

			for _, event := range []string{"Races", "Tournament"} {
				b.toMenu().press(event, "Play").waitTrue(button("Stock 24"))
				s.clock.Advance(10 * time.Second)
				b.press("Stock").want(button("Stock") + " && !" + button("Stock 24")).picture(event + "-" + name)
				b.press("End", "Yes").waitTrue(`document.body.dataset.kind === "page"`)
			}
			b.waitFor("Deal 1")
			var finished int
			must(t, s.database().QueryRow("SELECT count(*) FROM results").Scan(&finished))
			if finished != 3 {
				t.Errorf("%d games have been finished", finished)
			}
		})
	}
}
