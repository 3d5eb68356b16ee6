package account

import (
	"testing"

	"soldoor/door/internal/line"
)

func TestAnotherPersonWhoReachesASysopsRecordHasNoMenu(t *testing.T) {
	ada := line.Caller{Realm: "bbs", Name: "Ada", RealName: "Ada Lovelace", User: "5"}
	namesake := line.Caller{Realm: "bbs", Name: "Ada", RealName: "Someone Else", User: "3"}
	successor, impostor := namesake, namesake
	successor.User, impostor.RealName = ada.User, ada.RealName
	for name, caller := range map[string]line.Caller{"herself": ada, "her successor": successor, "an impostor": impostor} {
		t.Run(name, func(t *testing.T) {
			s, _ := newService(t)
			sysop := want(t, nil)(s.Vouched(ada))
			want(t, nil)(s.Vouched(namesake))
			want(t, nil)(Profile{}, s.store.Sysops.Set(sysop.ID, true))

			who := want(t, nil)(s.Vouched(caller))
			if isSysop, err := s.IsSysop(who.ID); err != nil || isSysop != (caller == ada) {
				t.Errorf("#%d has the menu: %t, %v", who.ID, isSysop, err)
			}
		})
	}
}
