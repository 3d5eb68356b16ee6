package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// withArt returns an installation whose art folder has these files.
func withArt(t *testing.T, art map[string]string) *doortest.Installation {
	deal, _ := doortest.Ladder()
	b := doortest.NewInstallation(t, "", deal)
	hostMust(t, os.MkdirAll(filepath.Join(b.Dir, "art"), 0o755))
	for name, content := range art {
		b.WriteFile(filepath.Join("art", name+".ans"), content)
	}
	return b
}

func TestTheSysopsArtIsShown(t *testing.T) {
	t.Parallel()
	art := map[string]string{}
	for _, name := range []string{"welcome", "title", "win", "goodbye", "bulletin"} {
		art[name] = "\x1b[1;35m\xb0\xb1\xb2 our " + name + " @NAME@\r\n"
	}
	for _, term := range []doortest.Terminal{doortest.CP437(), doortest.UTF8()} {
		b := withArt(t, art)
		s := b.Serve(binary)
		c := s.Call(term)
		c.WaitFor("░▒▓ our welcome")
		c.Do("x", "Handle:", "░▒▓ our title")
		c.SignUp("Ada")
		c.WaitFor("░▒▓ our title", "Player Ada")
		deal, win := doortest.Ladder()
		g := doortest.NewGame(t, engine.Standard(1), deal)
		c.Do("S"+g.Keys(win...), "░▒▓ our win")
		skipShow(c)
		backToMenu(c)
		c.Send("Q")
		c.WaitClosed()
		if !c.Screen().Has("░▒▓ our goodbye", "Thanks for playing") {
			t.Errorf("the call ends with\n%s", c.Screen())
		}
		hostMust(t, s.Stop())
		bulletin, err := os.ReadFile(filepath.Join(b.Data, "bulletins", "summary.ans"))
		if err != nil || !strings.Contains(string(bulletin), "\xb0\xb1\xb2 our bulletin _NAME_") {
			t.Errorf("the bulletin is %q, with error %v", bulletin, err)
		}
	}
}

func TestTheWinPictureNeedsNoAnimations(t *testing.T) {
	t.Parallel()
	c := withArt(t, map[string]string{"win": "our win"}).Serve(binary).Call(doortest.CP437()).Guest()
	deal, win := doortest.Ladder()
	c.Do("OAQS"+doortest.NewGame(t, engine.Standard(1), deal).Keys(win...), "our win")
	skipShow(c)
}

func TestArtThatCannotBeShownGivesWay(t *testing.T) {
	t.Parallel()
	s := withArt(t, map[string]string{"title": strings.Repeat("huge", 1<<20), "welcome": strings.Repeat("wide ", 15)}).Serve(binary)
	for _, term := range []doortest.Terminal{doortest.CP437().Sized(40, 24), doortest.Dumb()} {
		s.Call(term).Guest()
	}
	s.WaitLog("title.ans is larger than 256 KB, so the built-in art is used")
	if n := strings.Count(s.Log(), "title.ans"); n != 1 {
		t.Errorf("the log has it %d times", n)
	}
}
