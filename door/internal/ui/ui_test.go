package ui

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/look"
	"soldoor/door/internal/play"
)

// typeKeys presses keys and does the work that they ask for, as a session would.
func typeKeys(t *testing.T, u *UI, keys string) {
	t.Helper()
	var decoder ansi.Decoder
	for _, ev := range decoder.Feed(nil, []byte(keys)) {
		u.Handle(ev)
		for r := u.TakeRequest(); r.Work != nil; r = u.TakeRequest() {
			r.Work(t.Context())
		}
	}
}

func shows(u *UI, text string) bool { return strings.Contains(strings.Join(shown(u), "\n"), text) }

func TestTabAndThePlainOptionDoNotCancelOut(t *testing.T) {
	u := guestUI(t, func(*config.Config) {})
	typeKeys(t, u, "\t")
	if err := u.visit.player.ChangeOptions(func(o *play.Options) { o.PlainTerminal = true }); err != nil || !u.Style().Plain {
		t.Fatalf("plain is %v, with error %v", u.Style().Plain, err)
	}
	u.SetMinutesLeft(41)
	if menu := string(u.Print(nil)); !strings.Contains(menu, "Time left 41 min") {
		t.Errorf("the plain menu is %q", menu)
	}
	if typeKeys(t, u, "OP"); u.Style().Plain {
		t.Error("switching the option off left plain mode on")
	}
}

func TestAChosenCharacterSetStaysWithItsKindOfTerminal(t *testing.T) {
	u := guestUI(t, func(*config.Config) {})
	first := u.visit.terminal
	typeKeys(t, u, "OC")
	u.SetTerminal(Terminal{ANSI: true, Charset: ansi.ASCII})
	if typeKeys(t, u, "A"); u.Style().Charset != ansi.ASCII {
		t.Errorf("another terminal got %+v", u.Style())
	}
	if u.SetTerminal(first); u.Style().Charset != ansi.CP437 {
		t.Errorf("the first terminal got %+v", u.Style())
	}
}

func TestASmallWindowIsToldWhyItHasNoCards(t *testing.T) {
	u := guestUI(t, func(*config.Config) {})
	u.SetTerminal(Terminal{ANSI: true, Cols: 70, Rows: 19})
	if menu := string(u.Print(nil)); !strings.Contains(menu, "53x20") {
		t.Errorf("the menu is %q", menu)
	}
}

func TestAKeyStillOnItsWayDoesNotSkipTheWinShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		u := guestUI(t, func(*config.Config) {})
		typeKeys(t, u, "S")
		for hints := 0; !shows(u, "You won!"); hints++ {
			if typeKeys(t, u, "+"); u.answer != nil {
				typeKeys(t, u, "Y")
			}
			if hints > 500 {
				t.Fatal("the hints do not win")
			}
		}
		time.Sleep(300 * time.Millisecond)
		u.Click(look.Point{}, true)
		if typeKeys(t, u, "+"); !shows(u, "Any key") {
			t.Fatal("the show has gone before it could be seen")
		}
		time.Sleep(200 * time.Millisecond)
		if typeKeys(t, u, "+"); !shows(u, "Total") {
			t.Error("a later key does not show the result")
		}
	})
}
