package sysop

import (
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/presence"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func TestWhoIsOnFollowsTheCallsWithoutAKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		inForce, log := settings.New(new(config.Default())), slog.New(slog.DiscardHandler)
		visit := &screen.Visit{Services: screen.Services{Settings: inForce, Log: log}, Caller: line.Caller{AtShell: true}}
		list := desk{visit: visit, unchecked: &admin.Admin{Store: db}}.openCallers().To.(screen.Timed)
		wantAfterATick := func(selected int, lines ...string) {
			t.Helper()
			time.Sleep(list.Pace(false).After)
			if step := list.Tick(); step.To != nil || step.Say != nil {
				t.Fatalf("a tick has led to %+v", step)
			}
			menu := list.View().Body.(*view.Page).Blocks[0].(view.Menu)
			var names []string
			for _, item := range menu.Items {
				names = append(names, item.Name.String())
			}
			if menu.Selected != selected || !slices.Equal(names, lines) {
				t.Errorf("the list is %q, with line %d selected; want %q and %d", names, menu.Selected, lines, selected)
			}
		}

		node := presence.New(db, inForce.Config, log)
		defer node.Close()
		node.Arrive("telnet", line.Caller{})
		wantAfterATick(0, "Say something to all", "Not signed in")
		list.Do(view.Input{Command: "below"})
		wantAfterATick(1, "Say something to all", "Not signed in")
		node.Close()
		wantAfterATick(0, "Say something to all")
	})
}
