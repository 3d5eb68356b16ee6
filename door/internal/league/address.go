package league

import (
	"context"
	"errors"
	"fmt"

	"soldoor/door/internal/league/wire"
	"soldoor/door/internal/store"
)

// atEitherAddress calls a hub at its former address if it is not at its new one. So a move
// that is announced early, or mistyped, cuts no member off.
func atEitherAddress[T Traffic | wire.Answer](m store.Membership, call func(store.Membership) (T, error)) (T, error) {
	got, err := call(m)
	if !isAbsence(err) || m.FormerAddress == "" {
		return got, err
	}
	m.Address = m.FormerAddress
	if gotThere, errThere := call(m); !isAbsence(errThere) {
		return gotThere, errThere
	}
	return got, err
}

func isAbsence(err error) bool {
	_, absent := errors.AsType[absence](err)
	return absent
}

// SetAddress gives a hub the address that it announces, and a member the one at which it calls
// the hub. A member refuses one at which anything but its hub answers.
func (s *Service) SetAddress(ctx context.Context, address string) error {
	m, err := s.store.League.Membership()
	switch {
	case err != nil:
		return err
	case m.Removed:
		return errOut
	case !m.Active():
		return errNoLeague
	case m.IsHub():
		err = s.moveHub(address)
	default:
		err = s.followHub(ctx, m, address)
	}
	if err == nil {
		s.log.Info("sysop changed the address of the league's hub", "address", address, "from", m.Address)
	}
	return err
}

func (s *Service) moveHub(address string) error {
	if err := wire.CheckAddress(address); err != nil {
		return err
	}
	return s.store.Hub.Move(address)
}

func (s *Service) followHub(ctx context.Context, m store.Membership, address string) error {
	if wire.CheckAddress(address) != nil {
		return fmt.Errorf("%q is not an address: give the hub's name and port, such as bbs.example.org:2324", address)
	}
	m.Address = address
	answer, err := s.askOnce(ctx, m, wire.Enquiry())
	// A hub may not have started there yet, and whatever it says itself is for a sync to report.
	if other, absent := errors.AsType[absence](err); absent && !other.silent || ctx.Err() != nil {
		return fmt.Errorf("the address stays as it was: %w", errors.Join(err, ctx.Err()))
	}
	return s.store.League.FollowHub(address, answer.Address)
}
