package installation

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/store"
)

// Options say which installation to open. The zero value finds it as the
// soldoor command does.
type Options struct {
	ConfigFile string // in place of the search for sysop.toml
	DataDir    string // in place of the configured data folder
	// Log, if set, gets a copy of what goes to the log file.
	Log io.Writer
	// Progress, if set, is told how an upgrade of the database is getting on, and of a
	// fault in the settings that is passed over.
	Progress io.Writer
	// Program, if set, is the path of the soldoor command. A door leaves it the upgrade and
	// the daily backup of a large database, which may take longer than a call.
	Program string
	// Now and Random replace the games' clock and their randomness, which picks
	// deal numbers and the column for a tap.
	// Both must be safe for concurrent use.
	Now    func() time.Time
	Random func() uint64
	// Release is the program's version, which a league's other BBSes are told.
	Release string
}

func (o Options) clock() func() time.Time {
	if o.Now == nil {
		return time.Now
	}
	return o.Now
}

func (o Options) random() func() uint64 {
	if o.Random == nil {
		return cryptoRandom
	}
	return o.Random
}

func cryptoRandom() uint64 {
	var b [8]byte
	rand.Read(b[:])
	return binary.LittleEndian.Uint64(b[:])
}

// A Purpose is why an installation is opened, which decides whether a missing one is made.
type Purpose int

const (
	// ForCalls makes what is missing.
	ForCalls Purpose = iota
	// ForChore makes nothing, so that a mistyped folder cannot pass for an empty one.
	ForChore
	// ForFirstChore makes a database only where a sysop.toml or Options.DataDir puts it.
	ForFirstChore
	// ForNightlyChore makes a database only where a sysop.toml alone puts it, since a BBS runs
	// its nightly event whether or not anyone has called yet.
	ForNightlyChore
	// ForDataAlone is ForChore for one that needs only the data folder, and so goes on
	// past a fault in the other settings.
	ForDataAlone
)

func (o Options) load(purpose Purpose) (config.Config, error) {
	if purpose != ForDataAlone {
		return config.Load(o.ConfigFile, o.DataDir)
	}
	return config.LoadPastFault(o.ConfigFile, o.DataDir, func(fault error) {
		if o.Progress != nil {
			fmt.Fprintln(o.Progress, "soldoor: warning:", fault)
		}
	})
}

// checkFit returns why an installation will not do for a purpose.
func (o Options) checkFit(cfg *config.Config, purpose Purpose) error {
	named := cfg.File != "" || o.DataDir != ""
	if purpose == ForCalls || purpose == ForFirstChore && named {
		_, err := cfg.DealFile.First()
		return err
	}
	if purpose == ForNightlyChore && cfg.File != "" && o.DataDir == "" {
		return nil
	}
	if _, err := os.Stat(filepath.Join(cfg.Data, store.FileName)); errors.Is(err, fs.ErrNotExist) {
		const cure = "name your installation with --config or --data, or start the game once to make it"
		return fmt.Errorf("there is no database in %s: %s", cfg.Data, cure)
	}
	return nil
}
