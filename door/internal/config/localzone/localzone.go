// Package localzone says what timezone = "Local" means for an installation. Each process has
// its own idea of that, from $TZ or from its container's files, so the data folder keeps one.
//
// The zone is that of the last server to start or, failing one, of the first door. It follows
// a change to the zone of the machine on which they run.
package localzone

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"time"

	"soldoor/door/internal/owner"
)

const fileName = "soldoor.zone"

// A Role is how much say a process has.
type Role int

// Each has more say than the one before.
const (
	Command Role = iota
	Door
	Server
)

// An outlook is what one process takes the local zone to be.
type outlook struct {
	Role Role   `json:"role"`
	Host string `json:"host"`
	// Machine is the zone of the machine or container, and Chosen is $TZ's, if that is set.
	Machine zone  `json:"machine"`
	Chosen  *zone `json:"chosen"`
}

func (o outlook) zone() zone {
	if o.Chosen != nil {
		return *o.Chosen
	}
	return o.Machine
}

// settle returns the outlook that holds once a process has come to the kept one.
func settle(kept *outlook, own outlook) outlook {
	switch {
	case kept == nil, own.Role == Server, own.Role > Command && kept.Role == Command:
		return own
	case own.Host == kept.Host && !own.Machine.agreesWith(kept.Machine):
		// The machine's zone has been changed, which must not let a stray $TZ in.
		if kept.Chosen == nil {
			own.Chosen = nil
		} else if own.Chosen == nil || own.Role == Command {
			own.Chosen = kept.Chosen
		}
		own.Role = kept.Role
		return own
	case own.Role == Door && own.Machine.agreesWith(kept.Machine):
		// The machine may have been renamed, and is to be followed under its new name.
		renamed := *kept
		renamed.Host = own.Host
		return renamed
	}
	return *kept
}

// isOneForAll is so on Windows, where Go takes no notice of $TZ.
const isOneForAll = runtime.GOOS == "windows"

// Of returns the zone of the installation with this data folder. It writes nothing.
func Of(data string) *time.Location {
	if isOneForAll {
		return time.Local
	}
	return settle(read(data), ownOutlook(Command)).zone().location()
}

// Keep is like Of, but gives this process its say, and keeps the outcome for the others.
func Keep(data string, role Role) (*time.Location, error) {
	if isOneForAll {
		return time.Local, nil
	}
	kept := read(data)
	settled := settle(kept, ownOutlook(role))
	if reflect.DeepEqual(kept, &settled) {
		return settled.zone().location(), nil
	}
	return settled.zone().location(), write(data, settled)
}

// read returns nil for a file that is missing or spoilt.
func read(data string) (kept *outlook) {
	content, err := os.ReadFile(filepath.Join(data, fileName))
	if err != nil || json.Unmarshal(content, &kept) != nil {
		return nil
	}
	return kept
}

func write(data string, o outlook) error {
	file, err := os.CreateTemp(data, fileName+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_ = file.Chmod(0o644) // some shares have no modes
	owner.Give(data, file.Name())
	if err := json.NewEncoder(file).Encode(o); err != nil {
		file.Close()
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(data, fileName))
}
