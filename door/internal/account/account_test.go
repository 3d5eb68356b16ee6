package account

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/bcrypt"

	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

var loopback = netip.MustParseAddr("127.0.0.1")

func newService(t *testing.T) (*Service, *time.Time) {
	t.Helper()
	t.Parallel()
	db, err := store.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	now := time.Unix(1_800_000_000, 0)
	s := New(db, func() time.Time { return now })
	s.cost = bcrypt.MinCost
	return s, &now
}

func want(t *testing.T, wanted error) func(store.Profile, error) store.Profile {
	return func(p store.Profile, err error) store.Profile {
		t.Helper()
		if !errors.Is(err, wanted) {
			t.Fatalf("got error %v, want %v", err, wanted)
		}
		return p
	}
}

func TestOneHandleInEveryCaseAndForm(t *testing.T) {
	s, _ := newService(t)
	made := want(t, nil)(s.SignUp(t.Context(), loopback, "Zoë Straße", "caf\u00e9 au lait"))
	if strings.Contains(made.PasswordHash, "lait") {
		t.Error("the password is stored as it was typed")
	}
	for _, handle := range []string{"ZOË STRASSE", "zoe\u0308  straße ", "Zoë\u00a0Straße"} {
		want(t, errTaken)(s.SignUp(t.Context(), loopback, handle, "another"))
		if p := want(t, nil)(s.SignIn(t.Context(), loopback, handle, "cafe\u0301 au lait")); p.ID != made.ID {
			t.Errorf("%q is another player", handle)
		}
	}
}

func TestBadHandlesAndPasswords(t *testing.T) {
	for _, handle := range []string{"", "a", strings.Repeat("a", 21), "@NAME@", "a|07", "-rf", "GUEST"} {
		if CheckHandle(handle) == nil {
			t.Errorf("handle %q was accepted", handle)
		}
	}
	for _, password := range []string{"short", strings.Repeat("a", 65), strings.Repeat("é", 40)} {
		if CheckPassword(password) == nil {
			t.Errorf("password %q was accepted", password)
		}
	}
}

func TestHandlesThatMislead(t *testing.T) {
	for handle, refusal := range map[string]error{
		"Zoë O'Neil-2": nil, "Łucja": nil, "Вера 7": nil, "Σοφία": nil, "1994": nil,
		"\u3164\u3164": errInvisible, "Ada\u3164": errInvisible,
		"Ada\uffa0": errInvisible, "\u115f\u1160": errInvisible,
		"\u2800\u2800": errPunctuation,
		"山田":           errUnshowable, "한글": errUnshowable, "Ｚoë": errUnshowable, "𝐀da": errUnshowable,
		"ﬁsh": errStyled, "Adª": errStyled, "ℓisa": errStyled,
		"\u0410da": errMixed, "B\u03bfb": errMixed, "Ada \u0412": errMixed, "Ada\u0661": errMixed,
	} {
		if err := CheckHandle(handle); !errors.Is(err, refusal) {
			t.Errorf("%+q gave %v, want %v", handle, err, refusal)
		}
	}
}

func TestAccountsOutliveTheRulesForHandles(t *testing.T) {
	s, now := newService(t)
	hash, err := s.hash(t.Context(), "password")
	// The logins are spelled out, as they are in databases already.
	for handle, login := range map[string]string{
		"山田": "山田", "\u0410da": "\u0430da", "\u3164\u3164": "\u1160\u1160", "Ｚoë": "zoë",
	} {
		made := want(t, err)(s.store.Players.Add(store.Identity{Login: login}, handle, hash, *now))
		if want(t, nil)(s.SignIn(t.Context(), loopback, handle, "password")).ID != made.ID {
			t.Errorf("%+q is another player", handle)
		}
	}
}

func TestRealmsAndUserNumbersKeepPlayersApart(t *testing.T) {
	s, _ := newService(t)
	ids := map[game.PlayerID]bool{}
	for _, caller := range []line.Caller{
		{Realm: "bbs", Name: "Ada", User: "1"}, {Realm: "bbs", Name: "ADA", User: "1"},
		{Realm: "bbs", Name: "Ada", User: "2"}, {Realm: "rlogin:192.0.2.1", Name: "Ada"},
	} {
		ids[want(t, nil)(s.Vouched(caller)).ID] = true
	}
	want(t, ErrWrongPassword)(s.SignIn(t.Context(), loopback, "Ada", ""))
	ids[want(t, nil)(s.SignUp(t.Context(), loopback, "Ada", "password")).ID] = true
	if len(ids) != 4 {
		t.Errorf("there are %d players, want 4", len(ids))
	}
}

func TestWrongPasswordsLockOutAWholeSlash64ForAWhile(t *testing.T) {
	s, now := newService(t)
	want(t, nil)(s.SignUp(t.Context(), loopback, "ada", "password"))
	from := func(host int) netip.Addr { return netip.MustParseAddr(fmt.Sprintf("2001:db8::%d", host)) }
	for i := range 10 {
		// A right password in between must not earn more guesses.
		want(t, nil)(s.SignIn(t.Context(), from(i), "ada", "password"))
		want(t, ErrWrongPassword)(s.SignIn(t.Context(), from(i), "ada", "guess"))
	}
	want(t, ErrTooManyTries)(s.SignIn(t.Context(), from(99), "ada", "password"))
	want(t, nil)(s.SignIn(t.Context(), netip.MustParseAddr("2001:db8:0:1::1"), "ada", "password"))
	*now = now.Add(15 * time.Minute)
	want(t, nil)(s.SignIn(t.Context(), from(99), "ada", "password"))
}

func TestAGatewaysCallersDoNotLockEachOtherOut(t *testing.T) {
	s, _ := newService(t)
	want(t, nil)(s.SignUp(t.Context(), loopback, "ada", "password"))
	want(t, nil)(s.SignUp(t.Context(), loopback, "bob", "password"))
	for range 10 {
		want(t, ErrWrongPassword)(s.SignIn(t.Context(), loopback, "ada", "guess"))
	}
	want(t, ErrTooManyTries)(s.SignIn(t.Context(), loopback, "ada", "password"))
	want(t, nil)(s.SignIn(t.Context(), loopback, "bob", "password"))
}

func TestNewAccountsAreRationedByAddress(t *testing.T) {
	s, now := newService(t)
	from := netip.MustParseAddr("192.0.2.1")
	for i := range 5 {
		want(t, nil)(s.SignUp(t.Context(), from, fmt.Sprint("player", i), "password"))
	}
	want(t, errTooManyAccounts)(s.SignUp(t.Context(), from, "sixth", "password"))
	*now = now.Add(24 * time.Hour)
	want(t, nil)(s.SignUp(t.Context(), from, "sixth", "password"))
}

func TestChangedPasswordAndBan(t *testing.T) {
	s, _ := newService(t)
	p := want(t, nil)(s.SignUp(t.Context(), loopback, "ada", "password"))
	want(t, nil)(p, s.SetPassword(t.Context(), p.ID, "better one"))
	want(t, ErrWrongPassword)(s.SignIn(t.Context(), loopback, "ada", "password"))
	want(t, nil)(p, s.store.Players.SetBanned(p.ID, true))
	want(t, ErrBanned)(s.SignIn(t.Context(), loopback, "ada", "better one"))
}
