package ui

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/door/internal/view"
)

func succeeds(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// adaAtTheMenu is a BBS's user, whose menu has not been drawn yet.
func adaAtTheMenu(t *testing.T, services Services) *guest {
	g := &guest{t: t, terminal: look.NewTerminal(func(art.Piece) *ansi.Canvas { return nil })}
	g.terminal.SetFacts(window(80, 23))
	g.UI = New(services, line.Caller{Realm: "bbs", Name: "Ada", User: "Ada"}, nil, g.terminal)
	return g
}

func (g *guest) expect(texts ...string) {
	g.t.Helper()
	g.t.Log("\n" + g.picture())
	for _, text := range texts {
		if !g.shows(text) {
			g.t.Errorf("the screen lacks %q", text)
		}
	}
}

func TestPastingBlindScoresLessThanAQuickPerson(t *testing.T) {
	const quickPerson = 2000
	round := "\r02" + strings.Repeat("06", 7) + "9\r0\r0"
	g, wins := newGuest(t, asItComes), 0
	for deal := 1; deal <= 20; deal++ {
		g.take(g.visit.ToMenu())
		g.press(fmt.Sprintf("P%d\rS", deal))
		table := g.visit.InPlay
		for _, key := range strings.Repeat(round, 50) {
			if table.Outcome() == nil {
				g.press(string(key))
			}
		}
		if o := table.Outcome(); o != nil {
			wins++
			t.Logf("deal %d: %d points in %d seconds", deal, o.Score, o.Seconds)
			if o.Score >= quickPerson {
				t.Errorf("deal %d is won for %d points", deal, o.Score)
			}
			if wins == 1 {
				g.take(g.visit.Routes.Result(&g.visit, o))
				g.expect("Timed at")
			}
		}
	}
	if wins == 0 {
		t.Error("the keys win nothing, so they show nothing")
	}
}

func TestEveryTryThatPlaysNothingTakesASecond(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S")
	table := g.visit.InPlay
	position := table.Position()
	// The talon is empty, no card goes onto it, and the stock's are out of reach.
	g.press("208AT")
	g.Do(view.Input{Command: view.TapCard, Card: position.Stock()[0], Spot: view.TalonSpot})
	g.Do(view.Input{Command: view.Move, Card: position.Stock()[0], Spot: view.TalonSpot})
	if clock, _ := table.Clock(); clock != 5*time.Second || table.Moves() > 0 {
		t.Errorf("the clock reads %v after %d moves", clock, table.Moves())
	}
}

func TestTheTableSaysWhenADealDoesNotCount(t *testing.T) {
	ada := adaAtTheMenu(t, newServices(t, asItComes))
	ada.press("S" + strings.Repeat("ND", 5))
	ada.expect("first 5 deals, so it stays off the boards")
	ada.press("QVNY")
	ada.expect("-$52", "the stake is")
	ada.press("QBQB6")
	ada.expect("ten best scores")
}

func TestNewsThatWasNotOnScreenStaysNew(t *testing.T) {
	services := newServices(t, asItComes)
	for i := range 20 {
		_, err := services.News.Post(fmt.Sprintf("Item %02d.", i))
		succeeds(t, err)
	}
	// A browser that comes back to its table passes through the menu, which is drawn in case of a wait.
	passing := adaAtTheMenu(t, services)
	passing.take(followBookmark(&passing.visit, view.DailyBookmark))
	passing.picture()
	passing.obey(look.Intent{})
	passing.Close()

	ada := adaAtTheMenu(t, services)
	ada.expect("Item 19.")
	shown := strings.Count(ada.picture(), "Sysop: Item")
	ada.Close()
	adaAtTheMenu(t, services).expect(fmt.Sprint(20-shown, " new"), fmt.Sprintf("Item %02d.", 19-shown))
}

func withCup(t *testing.T) (Services, event.Tournament) {
	services := newServices(t, func(cfg *config.Config) { cfg.Tournament.Weekly = false })
	today := services.Clock.Today()
	board, err := game.BoardByID("tournament-standard1")
	succeeds(t, err)
	planned := store.Tournament{Name: "Cup", Board: board, First: today, Last: today.Plus(2)}
	succeeds(t, services.Events.Create(t.Context(), planned, 1))
	cup, err := services.Events.Tournament("Cup")
	succeeds(t, err)
	return services, cup
}

func enter(t *testing.T, services Services, name string) {
	who, err := services.Accounts.Vouched(line.Caller{Realm: "bbs", Name: name, User: name})
	succeeds(t, err)
	var p *play.Player
	p, err = services.Games.Player(who, netip.Addr{}, services.Log)
	succeeds(t, err)
	cup, err := services.Events.Tournament("Cup")
	succeeds(t, err)
	table, err := services.Events.Play(p, cup.ID)
	succeeds(t, err)
	succeeds(t, table.End())
}

func TestATournamentsScreenFollowsItAndKeepsItsFigures(t *testing.T) {
	services, _ := withCup(t)
	ada := adaAtTheMenu(t, services)
	ada.press("T")
	for i := range 26 {
		enter(t, services, fmt.Sprint("Rival ", i))
	}
	if ada.Pace(false).After == 0 {
		t.Error("the screen asks for no tick")
	}
	ada.Tick()
	ada.expect("Rival 0")
	ada.press("W")
	ada.expect("26 games")
	ada.press("A")
	ada.expect("open when you have played it")
	if ada.shows("0 up") {
		t.Error("the others' figures show before the deal is played")
	}
	ada.press("QPNYWA")
	ada.expect("0 up")
}

func TestATournamentThatClosesUnderAPlayerSaysSo(t *testing.T) {
	for state, words := range map[store.TournamentState]string{
		store.TournamentClosed:    "The tournament has closed.",
		store.TournamentCancelled: "cancelled this tournament",
	} {
		services, cup := withCup(t)
		ada := adaAtTheMenu(t, services)
		ada.press("TP\r")
		ada.expect("Moves 1")
		succeeds(t, services.Events.Close(cup.Tournament, state))
		ada.press("\r")
		ada.expect(words)
		ada.press("\r\r")
		if left, _ := ada.visit.Player.GamesLeft(game.Classic); left != 5 {
			t.Errorf("the next keys leave %d games", left)
		}
	}
}

func TestLeavingATournamentThatHasClosedSaysSo(t *testing.T) {
	services, cup := withCup(t)
	ada := adaAtTheMenu(t, services)
	ada.press("TP\rQ")
	ada.expect("Quit")
	ada.press("TP")
	succeeds(t, services.Events.Close(cup.Tournament, store.TournamentClosed))
	ada.press("Q")
	ada.expect("The tournament has closed.")
}
