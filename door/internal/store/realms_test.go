package store

import "testing"

func TestARealmMovesWithItsTagsAndMergesAndStaysMovedThroughARestore(t *testing.T) {
	s := newStory(t)
	at := func(bbs, name string) Identity { return HostIdentity("rlogin:"+bbs, name, "") }
	s.add(at("10.0.0.1", "ada"), "Ada", "")
	s.add(at("10.0.0.1[ONE]", "bob"), "Bob", "")
	s.add(at("10.0.0.11", "cy"), "Cy", "")
	s.merge(s.add(at("10.0.0.1[ONE]", "di"), "Di", ""), s.account("dot"))
	file := s.backUp()

	if move := must(s.HostUsers.MoveRealm("rlogin:10.0.0.1", "rlogin:home.test")); move.Moved != 3 {
		t.Errorf("the move is %+v", move)
	}
	s.restore(file)
	s.want(at("home.test", "ada"), "Ada  false")
	s.want(at("home.test[ONE]", "bob"), "Bob  false")
	s.want(at("home.test[ONE]", "di"), "dot  false")
	s.want(at("10.0.0.11", "cy"), "Cy  false")
	if must(s.HostUsers.RealmHasPlayers("rlogin:10.0.0.1")) {
		t.Error("the old address still leads to a player")
	}
}
