package ui

import (
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func TestTabAndThePlainOptionDoNotCancelOut(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("\t")
	err := g.visit.Player.ChangeOptions(func(o *play.Options) { o.PlainTerminal = true })
	if err != nil || !g.style().Plain {
		t.Fatalf("plain is %v, with error %v", g.style().Plain, err)
	}
	g.SetMinutesLeft(41)
	if menu := g.printed(); !strings.Contains(menu, "Time left 41 min") {
		t.Errorf("the plain menu is %q", menu)
	}
	g.press("OP")
	if g.style().Plain {
		t.Error("switching the option off left plain mode on")
	}
}

func TestAChosenCharacterSetStaysWithItsKindOfTerminal(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("OC")
	g.terminal.SetFacts(look.Facts{ANSI: true, Charset: ansi.ASCII})
	g.press("A")
	if g.style().Charset != ansi.ASCII {
		t.Errorf("another terminal got %+v", g.style())
	}
	g.terminal.SetFacts(window(80, 23))
	if g.style().Charset != ansi.CP437 {
		t.Errorf("the first terminal got %+v", g.style())
	}
}

func TestAKeyStillOnItsWayDoesNotSkipTheWinShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGuest(t, asItComes)
		g.press("S")
		for hints := 0; !g.shows("You won!"); hints++ {
			g.press("+")
			if g.question != nil {
				g.press("Y")
			}
			if hints > 500 {
				t.Fatal("the hints do not win")
			}
		}
		time.Sleep(300 * time.Millisecond)
		g.click(look.Point{})
		g.press("+")
		if !g.shows("Any key") {
			t.Fatal("the show has gone before it could be seen")
		}
		time.Sleep(200 * time.Millisecond)
		g.press("+")
		if !g.shows("Total") {
			t.Error("a later key does not show the result")
		}
	})
}

// A restless screen asks a question, and then does something by itself.
type restless struct {
	onTick   screen.Step
	answered bool
}

func (*restless) Commands() []view.Command { return []view.Command{{Name: "ask", Keys: "A"}} }
func (*restless) View() view.View          { return view.View{Body: view.NewPage()} }
func (*restless) Pace(bool) screen.Pace    { return screen.Pace{After: time.Second} }
func (r *restless) Tick() screen.Step      { return r.onTick }

func (r *restless) Do(view.Input) screen.Step {
	return screen.Ask("Sure?", func() screen.Step {
		r.answered = true
		return screen.Step{}
	})
}

func TestAQuestionGoesWithItsScreen(t *testing.T) {
	g := newGuest(t, asItComes)
	asker := &restless{onTick: g.visit.ToMenu()}
	g.take(screen.Go(asker))
	g.press("A")
	g.Tick()
	if g.shows("Sure?") {
		t.Errorf("the question has followed to\n%s", g.picture())
	}
	g.press("Y")
	if asker.answered {
		t.Error("a screen that had gone was answered")
	}
}

func TestNothingThatIsSaidCancelsAQuestion(t *testing.T) {
	for name, interrupt := range map[string]func(*guest){
		"an announcement": (*guest).Tick,
		"a notice":        func(g *guest) { g.Notify("Bob has 3 up.") },
		"the front":       func(g *guest) { g.Say("Bob has 3 up.") },
	} {
		g := newGuest(t, asItComes)
		asker := &restless{onTick: screen.Step{Announce: view.Plain("Bob has 3 up.")}}
		g.take(screen.Go(asker))
		g.press("\tA")
		g.printed()
		interrupt(g)
		if got := g.printed(); got != "\r\nBob has 3 up.\r\nSure? (Y/N)\r\n> " {
			t.Errorf("after %s, plain mode prints %q", name, got)
		}
		g.press("Y")
		if !asker.answered {
			t.Errorf("after %s, the question takes no answer", name)
		}
	}
}

func TestACommandThatIsNotOnOfferDoesNothing(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("OUQC\rNY")
	before := g.View()
	for _, name := range []string{"undo", view.Draw, view.Submit, "share", "choose-Q", "yes", ""} {
		g.obey(look.Intent{Input: view.Input{Command: name}})
		if after := g.View(); !reflect.DeepEqual(before, after) {
			t.Fatalf("%q led to\n%s", name, g.picture())
		}
	}
}

func TestNoTwoCommandsOfAScreenShareANameOrAKey(t *testing.T) {
	g := newGuest(t, asItComes)
	for _, keys := range []string{
		"", "?", "Q", "O", "V", "Q", "B", "Q", "N", "?", "QQ", "T", "Q", "R", "Q", "P", "1\r", "S", "\rN", "Y", "G",
	} {
		g.press(keys)
		seen := map[string]bool{}
		for _, c := range g.View().Offered() {
			for _, own := range append(strings.Split(c.Keys, ""), "name "+c.Name) {
				if seen[own] {
					t.Errorf("%q is there twice in\n%s", own, g.picture())
				}
				seen[own] = true
			}
		}
	}
}
