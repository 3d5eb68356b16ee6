package config

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode"
)

func refusal(t *testing.T, file string) string {
	t.Helper()
	_, err := Load(file, "")
	if err == nil {
		return "accepted"
	}
	if strings.ContainsFunc(err.Error(), unicode.IsControl) {
		t.Errorf("%q holds a control code", err)
	}
	return err.Error()
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	for _, c := range []struct{ text, want string }{
		{"\n\nidle_minute = 5", `3: unknown key "idle_minute"; did you mean "idle_minutes"?`},
		{"NAME = 'x'", `1: unknown key "NAME"; did you mean "name"?`},
		{"[classic]\r\n\r\npases = 5\r\n", `3: unknown key "pases" under [classic]; did you mean "passes"?`},
		{"classic.Passes = 5", `1: unknown key "Passes" under [classic]; did you mean "passes"?`},
		{"[limits]\nbandwidth = 5",
			`2: unknown key "bandwidth" under [limits]; the keys there are callers, per_address`},
		{"passes = 5", `1: "passes" does not belong above the first section; move it under [classic]`},
		{"[door]\ntimezone = 'UTC'", `2: "timezone" does not belong under [door]; move it above the first section`},
		{"[door]\nsignups = true",
			`2: unknown key "signups" under [door]; did you mean "signup", which goes under [accounts]?`},
		{"\n[Classic]\npasses = 1", `2: unknown section "Classic"; did you mean [classic]?`},
		{"\nclassik.passes = 1", `2: unknown section "classik"; did you mean [classic]?`},
		{"[gopher]", `1: unknown section "gopher"; the sections are [classic], [standard]`},
		{"\n[classic.rules]", `2: unknown key "rules" under [classic]`},
		{"\nclassic = true", `2: classic is a section`},
		{"\n[[classic]]\npasses = 1", `2: classic is a section`},
		{"\n[name]", `2: name must be text in quotes, not a section`},
		{"\nvegas = { enabled = 1 }", `2: vegas.enabled must be true or false`},
		{`"\u001b[2J" = 1`, `1: unknown key "\x1b[2J"`},
		{`"" = 1`, `1: unknown key ""`},

		{"[classic]\npasses = -1", `2: classic.passes must be a whole number from 0 to 100, not -1`},
		{"idle_minutes = 9999999999", `1: idle_minutes must be a whole number from 0 to 1440, not 9999999999`},
		{"idle_minutes = 5.0", `1: idle_minutes must be a whole number from 0 to 1440, not 5.0`},
		{"idle_minutes = '5'", `1: idle_minutes must be a number; write 5 without the quotes`},
		{"idle_minutes = 5 minutes", `1: idle_minutes must be a whole number`},
		{"[limits]\ncallers = 0", `2: limits.callers must be a whole number from 1`},
		{"[accounts]\nguests = 'no'", `2: accounts.guests must be true or false, without quotes, not "no"`},
		{"[accounts]\nguests = True", `2: guests must be true or false, in lower case, not True`},
		{"[door]\ncharset = 'UTF8'",
			`2: door.charset must be "auto", "cp437", "utf-8" or "ascii", not "UTF8"; did you mean "utf-8"?`},
		{"[accounts]\nbanned_words = ['darn, heck']", `2: accounts.banned_words has "darn, heck", which is not a word`},
		{"[accounts]\nbanned_words = ['d@rn']", `2: accounts.banned_words has "d@rn", which is not a word`},
		{"[accounts]\nbanned_words = ['*']", `2: accounts.banned_words has "*", which is not a word`},
		{"[web]\norigins = ['bbs.example']", `2: web.origins has "bbs.example", which is not a site like`},
		{"[web]\norigins = ['https://bbs.example/play']",
			`2: web.origins has "https://bbs.example/play", which is not a site like`},
		{"[daily]\nseed = 1234", `2: daily.seed must be text in quotes`},
		{`name = "a\u001b[2J"`, `1: name must not hold control characters`},
		{"\nname = \"a\x1b[2J\"", `2: this line holds control characters`},
		{"name = ' '", `1: name is empty`},
		{"name = '" + strings.Repeat("é", 41) + "'", `1: name has 41 characters; shorten it to 40`},

		{"timezone = 'America/New York'",
			`1: timezone "America/New York" is not a time zone; did you mean "America/New_York"?`},
		{"timezone = 'Europe/Lodnon'",
			`1: timezone "Europe/Lodnon" is not a time zone; use "Local", "UTC" or a name like`},
		{"timezone = 'berlin'", `1: timezone "berlin" is not a time zone; did you mean "Europe/Berlin"?`},
		{"timezone = 'local'", `1: timezone "local" is not a time zone; did you mean "Local"?`},
		{"timezone = 'PST'", `1: timezone "PST" is not a time zone; did you mean "America/Los_Angeles"?`},
		{"timezone = ''", `1: timezone "" is not a time zone; use "Local"`},

		{"[telnet]\nlisten = 23", `2: telnet.listen needs an address as well as a port; write "127.0.0.1:23"`},
		{"[ssh]\nlisten = 'localhost'", `2: ssh.listen must be an address and a port`},
		{"[ssh]\nlisten = ':70000'", `2: ssh.listen must be an address and a port`},
		{"[ssh]\nlisten = '127.0.0.256:22'", `2: ssh.listen must be an address and a port`},
		{"[ssh]\nlisten = '*:22'", `2: ssh.listen must be an address and a port`},
		{"[ssh]\nlisten = '127.0.0.1:2323'", `2: telnet.listen and ssh.listen are both "127.0.0.1:2323"`},
		{"[rlogin]\nlisten = ':513'", `2: RLogin asks for no password`},
		{"[rlogin]\nallow = ['bbs:513']", `2: rlogin.allow has "bbs:513", which is not an IP address`},
		{"[rlogin]\nallow = '::1'", `2: rlogin.allow must be a list`},
		{"[rlogin]\nallow = 10.0.0.1", `2: allow needs brackets and quotes; write allow = ["10.0.0.1"]`},
		{"classic.enabled = false\nstandard.enabled = false\nvegas.enabled = false\ndaily.enabled = false",
			`1: every game is disabled`},

		{"\n" + `data = "C:\temp\new"`, "2: " + backslashCure},
		{"\n" + `data = "C:\xfer"`, "2: " + backslashCure},
		{"\n" + `data = "C:\sbbs\"` + "\nname = 'x'", "2: " + backslashCure},
		{"[bulletins]\n" + `dir = "C:\Users\me"`, "2: " + backslashCure},
		{`data = C:\bbs`, `1: text needs quotes; write data = 'C:\bbs'`},
		{"name = My Board # mine", `1: text needs quotes; write name = "My Board"`},
		{"\nname = “Board”", `2: this line has curly quotes`},
		{"name = \"Board”\n\n", `1: this line has curly quotes`},
		{"name = \x93Board\x94", "1: " + notUTF8Cure},
		{"name\u00a0= 'x'", `1: this line has a no-break space`},
		{"\nname = \"Board\ndata = 'x'", `2: the closing quote is missing`},
		{"\nname =\ndata = 'x'", `2: name has no value`},
		{"\n; comment", `2: a comment must start with #`},
		{"name = 'a'\n\nname = 'b'", `3: Key 'name' has already been defined; keep only one`},
		{"\n[classic\npasses = 1", `2: expected`},
		{"n\x00a\x00m\x00e\x00", `1: this is not plain text; save the file as UTF-8`},
	} {
		file := write(t, dir, fileName, c.text)
		if got, want := refusal(t, file), file+" line "+c.want; !strings.HasPrefix(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, want)
		}
	}
}

func TestUnusableFiles(t *testing.T) {
	dir := t.TempDir()
	for file, want := range map[string]string{
		filepath.Join(dir, "absent.toml"): "absent.toml does not exist",
		dir:                               "is a folder",
		write(t, dir, "huge.toml", strings.Repeat("#", 1<<20+1)): "larger than 1 MB",
	} {
		if got := refusal(t, file); !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(everyKey))
	f.Add([]byte("[[a.b]]\nc = { d = [1979-05-27, {e = 1}] }"))
	f.Fuzz(func(t *testing.T, data []byte) {
		c := Default()
		c.File = "f"
		err := c.parse(decodeText(string(data)))
		if err == nil {
			return
		}
		if text := err.Error(); !strings.HasPrefix(text, "f line ") || strings.HasPrefix(text, "f line 0") ||
			strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("%q gives %q", data, text)
		}
	})
}
