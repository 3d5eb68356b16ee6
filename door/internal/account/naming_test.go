package account

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

var pat = line.Caller{Realm: "bbs", Name: "Pat Example", Privacy: line.MayBePrivate}

func isDue(t *testing.T, s *Service, who Profile, caller line.Caller) bool {
	t.Helper()
	choice, err := s.NameChoice(who.ID, caller)
	if err != nil {
		t.Fatal(err)
	}
	return choice.Due
}

func TestAChosenNamePassesForNobody(t *testing.T) {
	s, _ := newService(t)
	want(t, nil)(s.Vouched(line.Caller{Realm: "bbs", Name: "Ace", User: "2"}))
	who := want(t, nil)(s.Vouched(pat))
	for _, name := range []string{"ACE", "Асе", "The Sys0p", "Guest", "a|07", "x", "Caller 9", "CaIIer 9"} {
		if _, err := s.ChooseName(who.ID, pat, name, Rules{Reserved: []string{"sysop"}}); err == nil {
			t.Fatalf("%+q was taken", name)
		}
	}
	if name, err := s.ChooseName(who.ID, pat, "O’Dell", Rules{}); name != "O'Dell" || err != nil {
		t.Fatalf("got %q, %v", name, err)
	}
	if _, err := s.ChooseName(who.ID, pat, "Again", Rules{}); !errors.Is(err, errNameGiven) {
		t.Errorf("a second choice gave %v", err)
	}
}

func TestAnAliasOrTheSysopSparesTheQuestion(t *testing.T) {
	s, _ := newService(t)
	who := want(t, nil)(s.Vouched(pat))
	if named := want(t, nil)(s.Vouched(line.Caller{Realm: "bbs", Name: pat.Name})); named.Name != pat.Name {
		t.Errorf("with a public name the player is %q", named.Name)
	}
	login := line.Caller{Realm: "local", Name: "pat", Privacy: line.MayBePrivate}
	renamed := want(t, nil)(s.Vouched(login))
	want(t, nil)(renamed, s.store.Players.Rename(renamed.ID, "Zed", store.NameAnswered, renamed.Login))
	if isDue(t, s, who, pat) || isDue(t, s, renamed, login) {
		t.Error("the question is still due")
	}
}

func TestAPasswordShownByAnEarlierReleaseIsWithdrawn(t *testing.T) {
	s, now := newService(t)
	caller := line.Caller{Realm: "rlogin:192.0.2.7", Name: "Sesame-4711", Privacy: line.MayBePassword}
	old := want(t, nil)(s.store.Players.Add(byVoucher(caller, caller.Name), caller.Name, "", *now))
	want(t, nil)(old, s.store.Players.SetName(old.ID, old.Name, store.NameShown))

	if who := want(t, nil)(s.Vouched(caller)); who.ID != old.ID || !isDue(t, s, who, caller) {
		t.Fatalf("#%d is now #%d, or is not asked", old.ID, who.ID)
	}
	_, err := s.ChooseName(old.ID, caller, "", Rules{})
	who := want(t, nil)(s.Vouched(caller))
	if err != nil || who.ID != old.ID || isDue(t, s, who, caller) {
		t.Fatalf("after the answer: #%d, %v", who.ID, err)
	}
	if kept := strings.ToLower(who.Name + who.Login + PrivateName(who)); strings.Contains(kept, "sesame") {
		t.Errorf("the record has %q", kept)
	}
}

func TestAMergeKeepsTheNameThatWasChosen(t *testing.T) {
	chosen := Profile{ID: 1, Name: "Zed", Naming: store.NameAnswered}
	unasked := Profile{ID: 2, Name: "Caller 2", Naming: store.NameUnasked}
	shown := Profile{ID: 3, Name: "Pat Example", Naming: store.NameShown}
	if MergedName(chosen, unasked) != "Zed" || MergedName(unasked, chosen) != "Zed" {
		t.Error("the chosen name is lost")
	}
	if name := MergedName(shown, unasked); name != unasked.Name {
		t.Errorf("%q is shown unasked", name)
	}
}

func TestPlayersOfEarlierFormatsAreAskedOnce(t *testing.T) {
	for _, file := range []string{"format1.db", "format2.db"} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, os.DirFS("../store/testdata")); err != nil {
			t.Fatal(err)
		}
		if err := os.Rename(filepath.Join(dir, file), filepath.Join(dir, store.FileName)); err != nil {
			t.Fatal(err)
		}
		db, err := store.Open(dir)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { db.Close() })
		s := New(db, time.Now)

		caller := line.Caller{Realm: "bbs", Name: "Card Shark", User: "2", Privacy: line.MayBePrivate}
		who := want(t, nil)(s.Vouched(caller))
		if who.New || who.Name != caller.Name || !isDue(t, s, who, caller) {
			t.Fatalf("%s: %+v is new, renamed or not asked", file, who)
		}
		if _, err := s.ChooseName(who.ID, caller, caller.Name, Rules{}); err != nil || isDue(t, s, who, caller) {
			t.Errorf("%s: the question stays: %v", file, err)
		}
	}
}
