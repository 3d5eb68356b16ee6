package localzone

import "testing"

func TestWhoHasASay(t *testing.T) {
	type start struct {
		role              Role
		host, machine, tz string
		want              string
	}
	for name, story := range map[string][]start{
		"a stray TZ": {
			{role: Door, host: "a", machine: "Oslo", want: "Oslo"},
			{role: Door, host: "a", machine: "Oslo", tz: "Tokyo", want: "Oslo"},
			{role: Command, host: "a", machine: "Oslo", tz: "Tokyo", want: "Oslo"},
		},
		"a container that sets TZ, is updated, and is given another": {
			{role: Server, host: "a", machine: "UTC", tz: "Lima", want: "Lima"},
			{role: Door, host: "a", machine: "UTC", want: "Lima"},
			{role: Door, host: "a", machine: "Etc/UTC", want: "Lima"},
			{role: Command, host: "outside", machine: "Oslo", want: "Lima"},
			{role: Server, host: "b", machine: "UTC", tz: "Tokyo", want: "Tokyo"},
		},
		"a command before any call": {
			{role: Command, host: "a", machine: "Oslo", tz: "Tokyo", want: "Tokyo"},
			{role: Command, host: "a", machine: "Oslo", tz: "Lima", want: "Tokyo"},
			{role: Door, host: "a", machine: "Oslo", want: "Oslo"},
		},
		"a machine that is moved": {
			{role: Server, host: "a", machine: "Oslo", want: "Oslo"},
			{role: Command, host: "a", machine: "Lima", tz: "Tokyo", want: "Lima"},
			{role: Door, host: "a", machine: "Lima", tz: "Tokyo", want: "Lima"},
		},
		"a machine that is renamed, and later moved": {
			{role: Door, host: "a", machine: "Oslo", want: "Oslo"},
			{role: Door, host: "b", machine: "Oslo", want: "Oslo"},
			{role: Door, host: "b", machine: "Lima", want: "Lima"},
		},
		"containers with zones of their own": {
			{role: Door, host: "a", machine: "Oslo", want: "Oslo"},
			{role: Door, host: "b", machine: "UTC", want: "Oslo"},
			{role: Door, host: "a", machine: "Oslo", want: "Oslo"},
			{role: Door, host: "b", machine: "UTC", want: "Oslo"},
		},
	} {
		data := t.TempDir()
		for i, s := range story {
			own := outlook{Role: s.role, Host: s.host, Machine: zone{Name: s.machine}}
			if s.tz != "" {
				own.Chosen = &zone{Name: s.tz}
			}
			settled := settle(read(data), own)
			if got := settled.zone().Name; got != s.want {
				t.Errorf("%s: start %d is in %s, not %s", name, i+1, got, s.want)
			}
			if err := write(data, settled); err != nil {
				t.Fatal(err)
			}
		}
	}
}
