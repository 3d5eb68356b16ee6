package screen

import (
	"soldoor/door/internal/line"
	"soldoor/engine"
)

// Why a caller has no sysop's menu. Only a sysop is told the second.
const (
	ErrNoSysop engine.Refusal = "You no longer have the sysop's menu."
	ErrInClear engine.Refusal = "No sysop's menu, as your password came in clear. Sign in anew by SSH or HTTPS."
)

// CheckSysop returns nil if the caller has the sysop's menu at this moment.
func (v *Visit) CheckSysop() error {
	switch {
	case v.Caller.AtShell:
		return nil
	case v.Player == nil || v.Player.IsGuest():
		return ErrNoSysop
	case v.Settings.IsSysopLevel(v.Caller.Level):
		return nil
	}
	switch isSysop, err := v.Accounts.IsSysop(v.Player.ID); {
	case err != nil:
		return err
	case !isSysop:
		return ErrNoSysop
	case v.TokenInClear || v.Caller.InClear():
		return ErrInClear
	}
	return nil
}

// MayBeSysop reports whether a caller who has yet to sign in could have the sysop's menu.
func (s Services) MayBeSysop(caller line.Caller) bool {
	if s.Settings.IsSysopLevel(caller.Level) {
		return true
	}
	may, _ := s.Accounts.MayBeSysop(caller) // after a fault, nobody is let in
	return may && !caller.InClear()
}

// ClosingWords returns those that turn the caller away, if they came while the game was closed,
// it still is, and they have not signed in as a sysop.
func (v *Visit) ClosingWords() string {
	if !v.CameWhileClosed || v.CheckSysop() == nil {
		return ""
	}
	return v.Presence.Closed()
}
