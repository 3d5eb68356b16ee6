//go:build unix

package e2e

import (
	"os"
	"testing"

	"soldoor/door/internal/doortest"
)

func TestAPlayerWithADamagedRecordIsToldAndPlaysOn(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	s := b.Serve(binary)
	c := s.Call(doortest.CP437()).SignUp("Ada")
	c.Do("C", "Pass 1/5", "Games left 4")
	backToMenu(c)
	db := openDoorDatabase(t, b)
	_, err := db.Exec("UPDATE games SET cards = 'rubbish'")
	hostMust(t, err)

	c = s.Call(doortest.CP437()).SignIn("Ada")
	c.Do("C", "was damaged, and is set aside", "Games left 5")
	s.WaitLog(`level=ERROR msg="a damaged saved game was set aside".* player=Ada game=classic`)
	wantInDoorDatabase(t, b, "SELECT count(*) FROM damaged_games WHERE cards = 'rubbish'", 1)
	c.Do("C", "Pass 1/5", "Games left 4")

	_, err = db.Exec(`UPDATE players SET dealt = '{"cla', options = '{"theme":"?","charset":"?","suits":"?","plain":7}'`)
	hostMust(t, err)
	s.Call(doortest.CP437()).SignIn("Ada").Do("V", "Score -$52")
}

func TestTheFarewellSaysSavedOnlyIfTheDataIsThere(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ moved, deleted bool }{
		"kept": {true, false}, "deleted after a move": {true, true}, "deleted with nothing to write": {false, true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := doortest.NewInstallation(t, "bulletins.dir = 'bulletins'", classicDeal())
			s := b.Serve(binary)
			caller := s.Call(doortest.CP437()).SignUp("Ada")
			caller.Do("C", "Pass 1/5")
			if g, win := classicGame(t); c.moved {
				caller.Play(g, win[0])
			}
			if c.deleted {
				hostMust(t, os.RemoveAll(b.Data))
			}
			_ = s.Stop()
			caller.WaitClosed()
			if screen := caller.Screen(); !screen.Has("shutting down") || screen.Has("saved") == c.deleted {
				t.Errorf("the farewell is:\n%s", screen)
			}
		})
	}
}
