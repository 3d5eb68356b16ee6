package e2e

import (
	"testing"

	"soldoor/door/internal/doortest"
)

func TestOptionsChangedOnTwoNodesAllStay(t *testing.T) {
	t.Parallel()
	s := serveHere(t, "")
	first := s.Call(doortest.CP437()).SignUp("Ada")
	second := s.Call(doortest.CP437()).SignIn("Ada")
	first.Do("O", "Left-handed")
	second.Do("O", "Left-handed")

	first.Send("D")
	waitRow(first, "Draw 3", "on")
	second.Send("L")
	waitRow(second, "Left-handed", "off")
	first.Send("K")
	waitRow(first, "Colours", "16")
	second.Send("**")
	waitRow(second, "Suits", "letters")

	later := s.Call(doortest.CP437()).SignIn("Ada")
	later.Do("O", "Left-handed")
	waitRow(later, "Draw 3", "on")
	waitRow(later, "Left-handed", "off")
	waitRow(later, "Colours", "16")
	waitRow(later, "Suits", "letters")
}
