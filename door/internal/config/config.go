// Package config reads sysop.toml. Every key is optional, and whatever is
// wrong with a file is reported in one sentence that names its line.
package config

import (
	_ "embed" // for Example
	"fmt"
	"net/netip"
	"sync"
	"time"
)

// Example is a sysop.toml that explains every key. Its values are the defaults.
//
//go:embed example.toml
var Example string

// Config is the settings in force. Load makes every path absolute.
//
// A field with a key tag is a setting, or a section if it is a struct. A
// setting is a bool, an int with a range tag, a string, a []string, a []Peer or a
// []netip.Prefix. A string may be oneof some words, or be a path, a secret or
// one of the kinds in textChecks. A running server takes a change to any but an
// address to listen on, and one that needs a restart.
type Config struct {
	File     string         // the file that was read; "" for the defaults
	Location *time.Location // of Timezone

	Name        string   `key:"name" is:"title"`
	Data        string   `key:"data" is:"path" needs:"restart"`
	Timezone    string   `key:"timezone" is:"zone"`
	IdleMinutes int      `key:"idle_minutes" range:"0 to 1440"` // 0 for no limit
	CallMinutes int      `key:"call_minutes" range:"0 to 1440"` // 0 for no limit
	RankedHints int      `key:"ranked_hints" range:"0 to 1000"`
	DealFile    DealFile `key:"deal_file" is:"path"` // "" for random deals

	Classic    Classic    `key:"classic"`
	Standard   Game       `key:"standard"`
	Vegas      Game       `key:"vegas"`
	Daily      Daily      `key:"daily"`
	Tournament Tournament `key:"tournament"`
	Race       Race       `key:"race"`
	Telnet     Listener   `key:"telnet"`
	SSH        SSH        `key:"ssh"`
	RLogin     RLogin     `key:"rlogin"`
	Web        Web        `key:"web"`
	League     Listener   `key:"league"`
	Accounts   Accounts   `key:"accounts"`
	Limits     Limits     `key:"limits"`
	Door       Door       `key:"door"`
	Bulletins  Bulletins  `key:"bulletins"`
	Backup     Backup     `key:"backup"`
	Art        Art        `key:"art"`
}

type (
	// Classic is the [classic] section.
	Classic struct {
		Enabled         bool `key:"enabled"`
		Passes          int  `key:"passes" range:"0 to 100"`           // 0 for any number
		GamesPerDay     int  `key:"games_per_day" range:"0 to 100000"` // 0 for no limit
		FreeGamesPerWin int  `key:"free_games_per_win" range:"0 to 100"`
	}
	// Game is the [standard] or [vegas] section.
	Game struct {
		Enabled     bool `key:"enabled"`
		GamesPerDay int  `key:"games_per_day" range:"0 to 100000"` // 0 for no limit
	}
	// Daily is the [daily] section.
	Daily struct {
		Enabled bool   `key:"enabled"`
		Seed    string `key:"seed" is:"secret"`
		Remarks bool   `key:"remarks"`
	}
	// Tournament is the [tournament] section.
	Tournament struct {
		Weekly bool `key:"weekly"`
	}
	// Race is the [race] section.
	Race struct {
		Enabled bool `key:"enabled"`
	}
	// Listener is the [telnet] or [league] section.
	Listener struct {
		Listen string `key:"listen" is:"address"` // "" for off
	}
	// SSH is the [ssh] section.
	SSH struct {
		Listen string `key:"listen" is:"address"`
		Legacy bool   `key:"legacy" needs:"restart"` // CBC ciphers and SHA-1 too
	}
	// RLogin is the [rlogin] section.
	RLogin struct {
		Listen string `key:"listen" is:"address"`
		Allow  []Peer `key:"allow"` // never empty while Listen is set
	}
	// Accounts is the [accounts] section.
	Accounts struct {
		Guests      bool     `key:"guests"`
		Signup      bool     `key:"signup"`
		Reserved    []string `key:"reserved"`
		BannedWords []string `key:"banned_words" is:"word"`
	}
	// Limits is the [limits] section.
	Limits struct {
		Callers    int            `key:"callers" range:"1 to 100000"`
		PerAddress int            `key:"per_address" range:"1 to 100000"`
		Blocked    []netip.Prefix `key:"blocked"`
		Proxies    []netip.Prefix `key:"proxies"`
	}
	// Door is the [door] section.
	Door struct {
		Name    string   `key:"name" oneof:"auto real"`
		Charset string   `key:"charset" oneof:"auto cp437 utf-8 ascii"`
		Guests  []string `key:"guests"`
		// SysopLevel is the security level from which the sysop's menu is offered; 0 is never.
		SysopLevel int `key:"sysop_level" range:"0 to 1000000"`
	}
	// Bulletins is the [bulletins] section.
	Bulletins struct {
		Dir string `key:"dir" is:"path"`
	}
	// Backup is the [backup] section.
	Backup struct {
		Dir  string `key:"dir" is:"path"`
		Keep int    `key:"keep" range:"0 to 10000"` // daily copies; 0 makes none
	}
	// Art is the [art] section.
	Art struct {
		Dir   string `key:"dir" is:"path"`
		Theme string `key:"theme" oneof:"green blue midnight four"`
	}
)

// Default returns the settings of an empty file, with paths still relative.
func Default() Config { return defaults() }

// defaults can be shared, since a list is only ever replaced whole.
var defaults = sync.OnceValue(func() (c Config) {
	if err := c.parse(Example); err != nil {
		panic(err)
	}
	return c
})

// HasLocalZone reports whether the time zone is left to the machine.
func (c Config) HasLocalZone() bool { return c.Timezone == "Local" }

// Warnings names the settings that are allowed but probably not meant.
func (c Config) Warnings() []string {
	var warnings []string
	if c.DealFile != "" && c.Accounts.Guests {
		warnings = append(warnings, "guests can rehearse the deals of deal_file, "+
			"because each guest starts at its first line; set guests = false under [accounts] for fixed deals")
	}
	if c.DealFile != "" && !c.Classic.Enabled && !c.Standard.Enabled && !c.Vegas.Enabled {
		warnings = append(warnings, "deal_file is never used, because Classic, Standard and Vegas are all disabled")
	}
	if !c.Accounts.Guests && !c.Accounts.Signup {
		warnings = append(warnings, "guests and signup are both off, "+
			"so only players who already have an account can call by telnet, SSH or the web")
	}
	for _, network := range c.RLogin.Networks() {
		if c.RLogin.Listen != "" && network.Bits() == 0 {
			warnings = append(warnings, fmt.Sprintf("rlogin.allow has %v, "+
				"which lets anyone play under any RLogin name; list only your BBS's addresses", network))
		}
	}
	for _, network := range c.Limits.Proxies {
		if network.Bits() == 0 {
			warnings = append(warnings, fmt.Sprintf("limits.proxies has %v, which lets any caller claim any address; "+
				"list only your proxy's addresses", network))
		}
	}
	return append(warnings, c.Web.warnings()...)
}
