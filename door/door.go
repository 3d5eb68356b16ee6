// Package door is for a program that serves the game on a listener or a connection of its own: [Open] an
// installation, make a [Server], and hand it callers. The sysop's commands work on the same installation meanwhile.
package door

import (
	"io"
	"time"

	"soldoor/door/internal/installation"
)

// Options say which installation to open. The zero value finds it as the soldoor command does.
type Options struct {
	ConfigFile string // in place of the search for sysop.toml
	DataDir    string // in place of the configured data folder
	// Log, if set, gets a copy of what goes to the log file.
	Log io.Writer
	// Now and Random replace the games' clock and their randomness, which picks deal numbers and the column for a tap.
	// Both must be safe for concurrent use.
	Now    func() time.Time
	Random func() uint64
}

// A Door is an open installation. Any number of processes may have the same one open, and its methods are safe for
// concurrent use.
type Door struct {
	installation *installation.Installation
}

// Open reads the settings and opens the database, making it on first use. One of an older format is copied to the
// backup folder and upgraded.
func Open(opts Options) (*Door, error) {
	in, err := installation.Open(installation.Options{
		ConfigFile: opts.ConfigFile,
		DataDir:    opts.DataDir,
		Log:        opts.Log,
		Now:        opts.Now,
		Random:     opts.Random,
	}, installation.ForCalls)
	if err != nil {
		return nil, err
	}
	return &Door{installation: in}, nil
}

// Close closes the installation, once its callers have been served.
func (d *Door) Close() error { return d.installation.Close() }
