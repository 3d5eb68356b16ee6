package store

import (
	"slices"
	"testing"

	"soldoor/door/internal/game"
)

func (s *story) sysop(handle string) game.PlayerID {
	id := s.account(handle)
	must(0, s.Sysops.Set(id, true))
	return id
}

func (s *story) wantSysops(want ...game.PlayerID) {
	s.t.Helper()
	if got := must(s.Sysops.All()); !slices.Equal(got, want) {
		s.t.Errorf("the sysops are %v, want %v", got, want)
	}
}

func TestTheSysopsMenuNeverPassesToAnother(t *testing.T) {
	s := newStory(t)
	kept := s.sysop("kept")
	s.merge(s.sysop("twin"), kept)
	s.merge(s.account("pest"), s.sysop("joined"))
	s.merge(s.sysop("given"), s.account("heir"))

	banned := s.sysop("banned")
	must(0, s.Players.SetBanned(banned, true))
	must(0, s.Players.SetBanned(banned, false))

	moved := s.add(HostIdentity("bbs", "moved", "9"), "Moved", "")
	must(0, s.Sysops.Set(moved, true))
	must(0, s.HostUsers.Renumber(must(s.Players.ByID(moved)), "8", ""))
	s.wantSysops(kept)
}

func TestARestoreGivesNobodyTheSysopsMenuBack(t *testing.T) {
	s := newStory(t)
	kept, dismissed, deleted, promoted := s.sysop("kept"), s.sysop("dismissed"), s.sysop("deleted"), s.account("new")
	file := s.backUp()
	must(0, s.Sysops.Set(dismissed, false))
	must(0, s.Players.Delete(deleted))
	must(0, s.Sysops.Set(promoted, true))
	s.restore(file)
	s.wantSysops(kept, promoted)
}
