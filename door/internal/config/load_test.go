package config

import (
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"soldoor/engine"
)

func write(t *testing.T, dir, name, text string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

func load(t *testing.T, dir, text string) Config {
	t.Helper()
	c, err := Load(write(t, dir, fileName, text), "")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestExampleHasEveryKey(t *testing.T) {
	meta, err := toml.Decode(Example, &struct{}{})
	if err != nil {
		t.Fatal(err)
	}
	var inExample, known []string
	for _, key := range meta.Keys() {
		if meta.Type(key...) != "Hash" {
			inExample = append(inExample, key.String())
		}
	}
	for _, s := range Default().Settings() {
		known = append(known, s.Key)
	}
	if !slices.Equal(inExample, known) {
		t.Errorf("the example has\n%v, the keys are\n%v", inExample, known)
	}
	if copied, err := os.ReadFile(
		"../../../sysop.toml.example",
	); err != nil ||
		decodeText(string(copied)) != decodeText(Example) {
		t.Errorf("sysop.toml.example must be a copy of example.toml (%v)", err)
	}
}

const everyKey = `name = "Café ♣ ░▒▓"
data = "var/db"
timezone = "Pacific/Auckland"
idle_minutes = 0
call_minutes = 60
ranked_hints = 7
deal_file = "deals.txt"
standard = { enabled = false, games_per_day = 11 }
vegas.enabled = false
vegas.games_per_day = 12
[classic]
passes = 3
games_per_day = 10
free_games_per_win = 2
[daily]
enabled = false
seed = "swordfish"
remarks = false
[tournament]
weekly = false
[web]
listen = ":80"
origins = ["HTTPS://BBS.example:443/", "http://[::1]:8080"]
[telnet]
listen = ":23"
[ssh]
listen = "[::1]:22"
[rlogin]
listen = "bbs.example:513"
allow = ["10.1.2.3/8", "::1", "::ffff:192.0.2.1", "Home.example"]
[accounts]
guests = false
reserved = ["Root"]
banned_words = ["darn", " *heck* ", "mon Dieu", "coño"]
[limits]
blocked = ["192.0.2.9"]
proxies = ["::1"]
callers = 20
per_address = 4
[door]
name = "real"
charset = "utf-8"
[bulletins]
dir = "text"
`

func TestEveryKeyInEveryEncoding(t *testing.T) {
	dir := t.TempDir()
	deals := engine.Numbered(1).String() + "\n# round two\n" + engine.Numbered(2).String() + "\n"
	want := Config{
		File:        filepath.Join(dir, fileName),
		Name:        "Café ♣ ░▒▓",
		Data:        filepath.Join(dir, "var", "db"),
		Timezone:    "Pacific/Auckland",
		CallMinutes: 60,
		RankedHints: 7,
		DealFile:    DealFile(filepath.Join(dir, "deals.txt")),
		Classic: Classic{
			true,
			3,
			10,
			2,
		},
		Standard: Game{false, 11},
		Vegas:    Game{false, 12},
		Daily:    Daily{false, "swordfish", false},
		Race:     Race{true},
		Web:      Web{Listen: ":80", Origins: []string{"https://bbs.example", "http://[::1]:8080"}},
		Telnet:   Listener{":23"},
		SSH:      SSH{Listen: "[::1]:22"},
		RLogin: RLogin{
			"bbs.example:513",
			[]Peer{
				{Network: netip.MustParsePrefix("10.0.0.0/8")},
				{Network: netip.MustParsePrefix("::1/128")},
				{Network: netip.MustParsePrefix("192.0.2.1/32")},
				{Name: "home.example"},
			},
		},
		Accounts: Accounts{
			Signup:      true,
			Reserved:    []string{"Root"},
			BannedWords: []string{"darn", "*heck*", "mon Dieu", "coño"},
		},
		Limits: Limits{
			20,
			4,
			[]netip.Prefix{netip.MustParsePrefix("192.0.2.9/32")},
			[]netip.Prefix{netip.MustParsePrefix("::1/128")},
		},
		Door:      Door{Name: "real", Charset: "utf-8", Guests: []string{"guest"}},
		Backup:    Backup{Dir: filepath.Join(dir, "var", "db", "backups"), Keep: 7},
		Bulletins: Bulletins{filepath.Join(dir, "text")},
		Art:       Art{filepath.Join(dir, "art"), "green"},
	}
	for name, enc := range map[string]encoding.Encoding{
		"UTF-8":             unicode.UTF8,
		"UTF-8 with BOM":    unicode.UTF8BOM,
		"UTF-16LE with BOM": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE with BOM": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			for _, ends := range [][2]string{{"\n", ""}, {"\r\n", ""}, {"\r", ""}, {"\r\n", "\x1a\x1a\x1a"}} {
				save := func(text string) string {
					saved, err := enc.NewEncoder().String(strings.ReplaceAll(text, "\n", ends[0]) + ends[1])
					if err != nil {
						t.Fatal(err)
					}
					return saved
				}
				write(t, dir, "deals.txt", save(deals))
				got := load(t, dir, save(everyKey))
				if deal, _, err := got.DealFile.Nth(1); deal != engine.Numbered(2) {
					t.Errorf("the second deal is %v (%v)", deal, err)
				}
				if got.Location.String() != want.Timezone {
					t.Errorf("location %v", got.Location)
				}
				got.Location = nil
				if !reflect.DeepEqual(got, want) {
					t.Errorf("with ends %q got\n%+v, want\n%+v", ends, got, want)
				}
			}
		})
	}
}

func TestSettingsAreTOMLAndHideTheSeed(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "deals.txt", engine.Numbered(1).String())
	want := load(t, dir, everyKey)
	var printed strings.Builder
	for _, s := range want.Settings() {
		printed.WriteString(s.Key + " = " + s.TOML + "\n")
	}
	// From another folder, so that a relative path would show.
	got := load(t, t.TempDir(), printed.String())
	want.File, want.Daily.Seed, want.Location = got.File, "********", got.Location
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got\n%+v, want\n%+v", got, want)
	}
	for _, text := range []string{`C:\bbs`, `C:\Bob's`, `say "hi"`} {
		var back struct{ V string }
		if _, err := toml.Decode("V = "+quote(text), &back); err != nil || back.V != text {
			t.Errorf("%s came back as %s (%v)", text, back.V, err)
		}
	}
}

func TestWhereTheFileAndTheDataAre(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	t.Chdir(dir)
	t.Setenv("XDG_DATA_HOME", elsewhere)
	expect := func(file, data, wantFile, wantData string) {
		t.Helper()
		c, err := Load(file, data)
		if err != nil || c.File != wantFile || c.Data != wantData ||
			c.Bulletins.Dir != filepath.Join(wantData, "bulletins") {
			t.Errorf(
				"Load(%q, %q): file %q, data %q, bulletins %q, error %v",
				file,
				data,
				c.File,
				c.Data,
				c.Bulletins.Dir,
				err,
			)
		}
		if _, err := os.Stat(wantData); err == nil {
			t.Errorf("Load made %s", wantData)
		}
	}
	expect("", "", "", filepath.Join(elsewhere, "soldoor"))
	expect("", "mine", "", filepath.Join(dir, "mine"))
	here := write(t, dir, fileName, "")
	expect("", "", here, filepath.Join(dir, "data"))
	named := write(t, elsewhere, "other.toml", `data = "db"`)
	expect(named, "", named, filepath.Join(elsewhere, "db"))
	expect(named, "mine", named, filepath.Join(dir, "mine"))
}

func TestHomeFolders(t *testing.T) {
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "USERPROFILE": home, "XDG_DATA_HOME": "relative",
		"LOCALAPPDATA": ""} {
		t.Setenv(name, value)
	}
	for system, want := range map[string]string{"linux": ".local/share", "darwin": "Library/Application Support",
		"windows": "AppData/Local"} {
		if got, err := userDataFolder(system); err != nil || got != filepath.Join(home, want, "soldoor") {
			t.Errorf("%s: %q, %v", system, got, err)
		}
	}
	if got := load(t, t.TempDir(), `data = "~/cards"`).Data; got != filepath.Join(home, "cards") {
		t.Errorf("~/cards is %q", got)
	}
}

func TestWindowsPathsWrittenProperly(t *testing.T) {
	for _, line := range []string{`data = 'temp\new'`, `data = "temp\\new" # not "temp\new"`} {
		if got := load(t, t.TempDir(), line).Data; !strings.HasSuffix(got, `temp\new`) {
			t.Errorf("%s gives %q", line, got)
		}
	}
}

func TestNoBreakSpaceInTheNameIsASpace(t *testing.T) {
	if got := load(t, t.TempDir(), "name = 'My\u00a0Board'").Name; got != "My Board" {
		t.Errorf("got %q", got)
	}
}

func TestWarnings(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "d", engine.Numbered(1).String())
	const tournament = "deal_file = 'd'\naccounts.guests = false\n"
	for text, want := range map[string]string{
		"":                "",
		tournament:        "",
		"deal_file = 'd'": "guests can rehearse",
		tournament + "classic.enabled = false\nstandard.enabled = false\nvegas.enabled = false": "never used",
		"[accounts]\nguests = false\nsignup = false":                                            "already have an account",
		"[rlogin]\nlisten = ':513'\nallow = ['0.0.0.0/0']":                                      "lets anyone",
	} {
		got := load(t, dir, text).Warnings()
		if len(got) != min(len(want), 1) || !strings.Contains(strings.Join(got, ""), want) {
			t.Errorf("%q warns %q, want %q", text, got, want)
		}
	}
}

func TestDifferences(t *testing.T) {
	dir := t.TempDir()
	before := load(t, dir, "daily.seed = 'one'\nrlogin.allow = ['10.0.0.1']\ntimezone = 'Europe/Oslo'")
	after := load(t, dir, "daily.seed = 'two'\nrlogin.allow = ['10.0.0.2']\ntimezone = 'Europe/Oslo'\nidle_minutes = 6")
	if got, want := before.differences(
		after,
	), []string{
		"idle_minutes",
		"daily.seed",
		"rlogin.allow",
	}; !slices.Equal(
		got,
		want,
	) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFaultyFileStillGivesItsDataFolder(t *testing.T) {
	dir := t.TempDir()
	for _, text := range []string{"title = 'x'\ndata = 'db'", "name = x y\ndata = 'db'", "data = 'db'\n[classic"} {
		if c, err := Load(write(t, dir, fileName, text), ""); err == nil || c.Data != filepath.Join(dir, "db") {
			t.Errorf("%q gives %q, %v", text, c.Data, err)
		}
	}
}
