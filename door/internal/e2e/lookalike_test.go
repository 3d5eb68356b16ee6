package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
)

func TestNobodyPassesForAnother(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	s.Call(doortest.UTF8()).SignUp("Ace")
	for handle, reason := range map[string]string{
		"Асе":       "looks too much like Ace.",
		"Sys0p":     "is reserved.",
		"The Sysop": "is reserved.",
		"Guеst":     "one alphabet",
	} {
		c := s.Call(doortest.UTF8())
		c.WaitFor("Handle:")
		c.Do(handle+doortest.Enter, reason)
	}
}

func TestAPhonesApostropheIsAnApostrophe(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	s.Call(doortest.UTF8()).SignUp("O'Dell")
	s.Call(doortest.UTF8()).SignIn("O’Dell").WaitFor("Player O'Dell")
	s.Call(doortest.UTF8()).SignUp("D’Arcy")
	s.Call(doortest.CP437()).SignIn("D'Arcy").WaitFor("Player D'Arcy")
}

func TestARemarkThatCannotBeShownIsRefused(t *testing.T) {
	t.Parallel()
	ada := serveHere(t, dailyConfig).Call(doortest.UTF8()).SignUp("Ada")
	dailyCards(ada)
	winByHints(ada)
	backToMenu(ada)
	ada.Do("D", "remark")
	ada.Do("R", "Remark:")
	ada.Do("Olé 🎉"+doortest.Enter, "cannot show emoji")
	ada.Do("\b♥\ufe0f"+doortest.Enter, `Ada says "Olé ♥"`)
}
