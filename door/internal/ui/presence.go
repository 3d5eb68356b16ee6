package ui

import "soldoor/door/internal/presence"

// Attach gives the screens their caller's place on the list of who is on.
func (u *UI) Attach(call *presence.Call) {
	v := &u.visit
	if v.presence = call; v.player != nil {
		call.SignIn(v.player.ID, v.player.Name)
	}
}

// Doing says in a word or two what the caller is at. It is coarse, since each
// change of it is a write.
func (u *UI) Doing() string {
	switch v := &u.visit; {
	case v.player == nil:
		return "signing in"
	case v.inPlay == nil:
		return "menus"
	case v.inPlay.IsPractice():
		return "practice"
	default:
		return v.inPlay.Mode().Name
	}
}
