package localzone

import (
	"bytes"
	"os"
	"path/filepath"
	"sync"
	"time"
)

const machineFile = "/etc/localtime"

// A zone is one that any process can load: by its name, or from the rules that a file
// had, since another container has other files. With neither it is UTC.
type zone struct {
	Name  string `json:"name,omitempty"`
	Rules []byte `json:"rules,omitempty"`
}

// ownOutlook reads the machine's zone afresh, where [time.Local] has it as at the start.
func ownOutlook(role Role) outlook {
	own := outlook{Role: role, Machine: zoneInFile(machineFile)}
	own.Host, _ = os.Hostname()
	// Go has made sense of $TZ, and named the zone for it.
	switch _, isSet := os.LookupEnv("TZ"); {
	case !isSet || time.Local.String() == "Local":
	case filepath.IsAbs(time.Local.String()):
		own.Chosen = new(zoneInFile(time.Local.String()))
	default:
		own.Chosen = &zone{Name: time.Local.String()}
	}
	return own
}

func zoneInFile(path string) zone {
	rules, _ := os.ReadFile(path)
	return zone{Rules: rules}
}

func (z zone) agreesWith(other zone) bool {
	return z.Name == other.Name && bytes.Equal(z.Rules, other.Rules)
}

// loaded has one location for each zone, lest every caller's times keep a copy of its rules.
var loaded sync.Map

func (z zone) location() *time.Location {
	key := z.Name + string(z.Rules)
	location, found := loaded.Load(key)
	if !found {
		location, _ = loaded.LoadOrStore(key, z.load())
	}
	return location.(*time.Location)
}

func (z zone) load() *time.Location {
	location, err := time.LoadLocation(z.Name)
	if z.Rules != nil {
		location, err = time.LoadLocationFromTZData("Local", z.Rules)
	}
	if err != nil {
		return time.UTC // as Go has it
	}
	return location
}
