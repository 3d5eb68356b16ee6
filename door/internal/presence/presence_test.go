package presence

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// start opens the database in dir as another process would.
func start(t *testing.T, dir string) *Process {
	cfg := config.Default()
	cfg.Location = time.UTC
	p := New(must(store.Open(dir)), func() *config.Config { return &cfg }, slog.New(slog.DiscardHandler))
	t.Cleanup(func() {
		p.Close()
		p.store.Close()
	})
	return p
}

func TestOnlyAProcessThatStopsBeatingLeavesTheList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		living, dying := start(t, dir), start(t, dir)
		living.Arrive("telnet", line.Caller{})
		dying.Arrive("door", line.Caller{})
		time.Sleep(5 * time.Minute)
		if calls := must(living.store.Presence.Calls()); len(calls) != 2 {
			t.Fatalf("idle calls have expired: %v", calls)
		}
		dying.store.Close()
		time.Sleep(time.Minute - time.Second)
		if calls := must(living.store.Presence.Calls()); len(calls) != 1 || calls[0].Way != "telnet" {
			t.Fatalf("the calls are %v", calls)
		}
	})
}

func TestANoticeReachesOnlyThoseItWasSentTo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		here, there := start(t, dir), start(t, dir)
		calls := map[string]*Call{}
		nodes := map[string]*Process{"sender": here, "beside": here, "elsewhere": there, "later": there, "bob": there}
		for name, p := range nodes {
			calls[name] = p.Arrive("telnet", line.Caller{})
			if name != "later" {
				calls[name].SignIn(1, "Ada")
			}
		}
		calls["bob"].SignIn(2, "Bob")
		must(0, calls["sender"].EndOthers("Bye."))
		time.Sleep(time.Millisecond)
		calls["later"].SignIn(1, "Ada")
		time.Sleep(time.Second)
		for name, c := range calls {
			if got, want := len(c.TakeNotices()) == 1, name == "beside" || name == "elsewhere"; got != want {
				t.Errorf("%s got it: %v", name, got)
			}
		}
	})
}

func TestOneProcessListsTenThousandCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := start(t, t.TempDir())
		var calls []*Call
		for range 10_000 {
			calls = append(calls, p.Arrive("telnet", line.Caller{}))
		}
		for _, c := range calls[:100] {
			c.Leave()
		}
		must(p.store.Notices.Post(store.Notice{Kind: store.NoticeLine, Text: "Hello."}))
		time.Sleep(time.Second)
		heard := 0
		for _, c := range calls {
			heard += len(c.TakeNotices())
		}
		if listed := len(must(p.store.Presence.Calls())); listed != 9900 || heard != 9900 {
			t.Errorf("%d are listed, and %d heard", listed, heard)
		}
	})
}
