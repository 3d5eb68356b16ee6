package account

import (
	"errors"
	"strings"
	"testing"

	"soldoor/door/internal/line"
)

func TestNamesThatLookAlike(t *testing.T) {
	alike := [][2]string{
		{"Ace", "Асе"}, {"ace", "АСЕ"}, {"Happy", "Нарру"}, {"Mike", "ΜΙΚΕ"}, {"Tom", "ТОМ"}, {"Bob", "B0b"},
		{"Bill", "BiII"}, {"Bill", "bi11"}, {"Amy", "Arny"}, {"O'Dell", "O\u02bcDell"},
	}
	for _, pair := range alike {
		if !LookAlike(pair[0], pair[1]) || !LookAlike(pair[1], pair[0]) {
			t.Errorf("%+q can pass for %+q", pair[1], pair[0])
		}
	}
	unlike := [][2]string{
		{"Ian", "Lan"}, {"Eli", "Ell"}, {"José", "Jose"}, {"Vera", "Вера"}, {"Анна", "Алла"}, {"Σοφία", "Sofia"},
		{"Ace", "Ace 2"}, {"Player1", "Player7"},
	}
	for _, pair := range unlike {
		if LookAlike(pair[0], pair[1]) {
			t.Errorf("%+q is taken for %+q", pair[1], pair[0])
		}
	}
}

func TestAReservedHandleInDisguise(t *testing.T) {
	reserved := []string{"sysop", "admin", "Night Owl"}
	for _, handle := range []string{
		"SYSOP", "Sys0p", "The Sysop", "TheSysop", "thesysop", "Sysop2", "Co-SysOp", "S.y.s.o.p", "Ѕуѕор",
		"Adrnin", "night_owl", "NightOwl 7",
	} {
		if err := checkNotReserved(handle, reserved); !errors.Is(err, errReserved) {
			t.Errorf("%+q gave %v", handle, err)
		}
	}
	for _, handle := range []string{"Badminton", "Sysoev", "Owl", "Theo", "Вера"} {
		if err := checkNotReserved(handle, reserved); err != nil {
			t.Errorf("%+q gave %v", handle, err)
		}
	}
}

func TestNoNewAccountPassesForAPlayer(t *testing.T) {
	s, _ := newService(t)
	ace := want(t, nil)(s.SignUp(t.Context(), loopback, "Ace", "password"))
	want(t, nil)(s.Vouched(line.Caller{Realm: "bbs", Name: "Bob", User: "2"}))
	for handle, original := range map[string]string{"Асе": "Ace", "B0b": "Bob"} {
		_, err := s.SignUp(t.Context(), loopback, handle, "password")
		if err == nil || !strings.Contains(err.Error(), "too much like "+original) {
			t.Errorf("%+q gave %v", handle, err)
		}
	}
	if err := s.CheckNoLookAlike("Асе", ace.ID); err != nil {
		t.Errorf("a player's own name stands in their way: %v", err)
	}
}

func TestLookAlikesFromBeforeStillSignIn(t *testing.T) {
	s, now := newService(t)
	hash, err := s.hash(t.Context(), "password")
	for _, handle := range []string{"Ace", "Асе", "Sys0p"} {
		made := want(t, err)(s.store.Players.Add(byHandle(handle), handle, hash, *now))
		if want(t, nil)(s.SignIn(t.Context(), loopback, handle, "password")).ID != made.ID {
			t.Errorf("%+q is another player", handle)
		}
	}
}
