package account

import (
	"errors"
	"net/netip"
	"testing"
)

func TestTokensComeRightWithTheClock(t *testing.T) {
	s, now := newService(t)
	ada := want(t, nil)(s.SignUp(t.Context(), netip.Addr{}, "Ada", "correct horse"))
	newToken := func() string {
		token, err := s.NewToken(ada.ID, "Ada", false)
		if err != nil {
			t.Fatal(err)
		}
		return token
	}
	timely := newToken()
	*now = now.AddDate(1, 0, 0)
	early := newToken()
	*now = now.AddDate(-1, 0, 0)
	if _, err := s.SignInByToken(timely); err != nil {
		t.Errorf("today's token: %v", err)
	}
	if _, err := s.SignInByToken(early); !errors.Is(err, ErrTokenEnded) {
		t.Errorf("next year's token: %v", err)
	}
}
