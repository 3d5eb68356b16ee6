package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// guestAtSignUp goes from a guest's table to the form that asks for a handle.
func guestAtSignUp(c *doortest.Caller) *doortest.Caller {
	backToMenu(c)
	c.Do("D", "Make one now?")
	c.Do("Y", "Handle:")
	return c
}

func TestAGuestWhoSignsUpKeepsTheGameOffTheBoards(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	g, win := classicGame(t)
	c := s.Call(doortest.CP437()).Guest()
	setOptions(c, "A")
	c.Do("C", "Score")
	c.Play(g, win[:10]...)
	guestAtSignUp(c).SignUp("Ada")
	c.WaitFor("Resume, Games left 5")
	c.HangUp()

	c = s.Call(doortest.CP437()).SignIn("Ada")
	c.Send("C")
	c.WaitCards(&g.Position)
	g.Resumed()
	c.Play(g, win[10:]...)
	skipShow(c)
	c.WaitFor("Begun as a guest")
	backToMenu(c)
	c.WaitFor("Games left 5", "free games 0", "Nobody yet.")
	c.Do("O", "Left-handed")
	waitRow(c, "Animations", "off")
}

func TestAGuestsGameIsNeitherStakedNorDealtAgain(t *testing.T) {
	t.Parallel()
	seen, next := engine.Numbered(7), engine.Numbered(8)
	c := serveHere(t, "", seen, next).Call(doortest.CP437()).Guest()
	setOptions(c, "V")
	c.Do("V", "Score")
	guestAtSignUp(c).SignUp("Ada")
	c.Send("V")
	c.WaitCards(&doortest.NewGame(t, engine.Vegas(1), seen).Position)
	endGame(c)
	backToMenu(c)
	c.WaitFor("Draw 1, $0")
	c.Send("V")
	c.WaitCards(&doortest.NewGame(t, engine.Vegas(1), next).Position)
}

func TestAGuestWhoSignsInFindsTheAccountsOwnGame(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	own, win := classicGame(t)
	ada := s.Call(doortest.CP437()).SignUp("Ada")
	ada.Do("C", "Score")
	ada.Play(own, win[:5]...)
	backToMenu(ada)

	c := s.Call(doortest.CP437()).Guest()
	c.Do("C", "Score")
	guestAtSignUp(c).SignIn("Ada").Send("C")
	c.WaitCards(&own.Position)
}
