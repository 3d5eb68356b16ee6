// Package config reads sysop.toml. Every key is optional, and whatever is
// wrong with a file is reported in one sentence that names its line.
package config

import (
	_ "embed" // for Example
	"fmt"
	"net/netip"
	"time"
)

// Example is a sysop.toml that explains every key and sets it to its default.
//
//go:embed example.toml
var Example string

// Config is the settings in force. Load makes every path absolute.
type Config struct {
	File        string // the file that was read; "" for the defaults
	Name        string
	Data        string
	Timezone    string
	Location    *time.Location
	IdleMinutes int // 0 for no limit
	CallMinutes int // 0 for no limit
	RankedHints int
	DealFile    DealFile // "" for random deals

	Classic   Classic
	Standard  Game
	Vegas     Game
	Daily     Daily
	Telnet    Listener
	SSH       SSH
	RLogin    RLogin
	Accounts  Accounts
	Limits    Limits
	Door      Door
	Bulletins Bulletins
}

// Classic is the [classic] section.
type Classic struct {
	Enabled         bool
	Passes          int // 0 for any number
	GamesPerDay     int // 0 for no limit
	FreeGamesPerWin int
}

// Game is the [standard] or [vegas] section.
type Game struct {
	Enabled     bool
	GamesPerDay int // 0 for no limit
}

// Daily is the [daily] section.
type Daily struct {
	Enabled bool
	Seed    string
}

// Listener is the [telnet] section.
type Listener struct {
	Listen string // "" for off
}

// SSH is the [ssh] section.
type SSH struct {
	Listen string // "" for off
	Legacy bool   // CBC ciphers and SHA-1 too
}

// RLogin is the [rlogin] section.
type RLogin struct {
	Listen string         // "" for off
	Allow  []netip.Prefix // never empty while Listen is set
}

// Accounts is the [accounts] section.
type Accounts struct {
	Guests, Signup bool
}

// Limits is the [limits] section. Both numbers are at least 1.
type Limits struct {
	Callers, PerAddress int
}

// Door is the [door] section.
type Door struct {
	Name    string // "auto" or "real"
	Charset string // "auto", "cp437", "utf-8" or "ascii"
}

// Bulletins is the [bulletins] section.
type Bulletins struct {
	Dir string
}

// Default returns the settings of an empty file, without any paths.
func Default() Config {
	return Config{
		Name:        "Classic Solitaire",
		Timezone:    "Local",
		Location:    time.Local,
		IdleMinutes: 5,
		RankedHints: 3,
		Classic:     Classic{Enabled: true, Passes: 5, GamesPerDay: 5, FreeGamesPerWin: 1},
		Standard:    Game{Enabled: true},
		Vegas:       Game{Enabled: true},
		Daily:       Daily{Enabled: true},
		Telnet:      Listener{Listen: "127.0.0.1:2323"},
		Accounts:    Accounts{Guests: true, Signup: true},
		Limits:      Limits{Callers: 256, PerAddress: 8},
		Door:        Door{Name: "auto", Charset: "auto"},
	}
}

// A field ties a key of the file to its place in a Config.
type field struct {
	key   string
	value value
}

// fields is the one list of keys, in the order of the example.
func (c *Config) fields() []field {
	const minutesPerDay, mostGames, mostCallers = 24 * 60, 100_000, 100_000
	return []field{
		{"name", boardName{&c.Name}},
		{"data", path{&c.Data}},
		{"timezone", zone{&c.Timezone, &c.Location}},
		{"idle_minutes", number{&c.IdleMinutes, 0, minutesPerDay}},
		{"call_minutes", number{&c.CallMinutes, 0, minutesPerDay}},
		{"ranked_hints", number{&c.RankedHints, 0, 1000}},
		{"deal_file", path{(*string)(&c.DealFile)}},
		{"classic.enabled", flag{&c.Classic.Enabled}},
		{"classic.passes", number{&c.Classic.Passes, 0, 100}},
		{"classic.games_per_day", number{&c.Classic.GamesPerDay, 0, mostGames}},
		{"classic.free_games_per_win", number{&c.Classic.FreeGamesPerWin, 0, 100}},
		{"standard.enabled", flag{&c.Standard.Enabled}},
		{"standard.games_per_day", number{&c.Standard.GamesPerDay, 0, mostGames}},
		{"vegas.enabled", flag{&c.Vegas.Enabled}},
		{"vegas.games_per_day", number{&c.Vegas.GamesPerDay, 0, mostGames}},
		{"daily.enabled", flag{&c.Daily.Enabled}},
		{"daily.seed", secret{&c.Daily.Seed}},
		{"telnet.listen", address{&c.Telnet.Listen}},
		{"ssh.listen", address{&c.SSH.Listen}},
		{"ssh.legacy", flag{&c.SSH.Legacy}},
		{"rlogin.listen", address{&c.RLogin.Listen}},
		{"rlogin.allow", networks{&c.RLogin.Allow}},
		{"accounts.guests", flag{&c.Accounts.Guests}},
		{"accounts.signup", flag{&c.Accounts.Signup}},
		{"limits.callers", number{&c.Limits.Callers, 1, mostCallers}},
		{"limits.per_address", number{&c.Limits.PerAddress, 1, mostCallers}},
		{"door.name", choice{&c.Door.Name, []string{"auto", "real"}}},
		{"door.charset", choice{&c.Door.Charset, []string{"auto", "cp437", "utf-8", "ascii"}}},
		{"bulletins.dir", path{&c.Bulletins.Dir}},
	}
}

// A Setting is a key, such as "classic.passes", and its value written as TOML.
type Setting struct {
	Key, Value string
}

// Settings lists every key in force. The daily seed is masked, because it
// gives away tomorrow's deal and this list gets pasted into forums.
func (c Config) Settings() []Setting {
	var settings []Setting
	for _, f := range c.fields() {
		settings = append(settings, Setting{f.key, f.value.String()})
	}
	return settings
}

// Warnings names the settings that are allowed but probably not meant.
func (c Config) Warnings() []string {
	var warnings []string
	if c.DealFile != "" && c.Accounts.Guests {
		warnings = append(warnings, "guests can rehearse the deals of deal_file, because each guest starts at its first line; set guests = false under [accounts] for a tournament")
	}
	if c.DealFile != "" && !c.Classic.Enabled && !c.Standard.Enabled && !c.Vegas.Enabled {
		warnings = append(warnings, "deal_file is never used, because Classic, Standard and Vegas are all disabled")
	}
	if !c.Accounts.Guests && !c.Accounts.Signup {
		warnings = append(warnings, "guests and signup are both off, so only players who already have an account can call by telnet or SSH")
	}
	for _, network := range c.RLogin.Allow {
		if c.RLogin.Listen != "" && network.Bits() == 0 {
			warnings = append(warnings, fmt.Sprintf("rlogin.allow has %v, which lets anyone play under any RLogin name; list only your BBS's addresses", network))
		}
	}
	return warnings
}
