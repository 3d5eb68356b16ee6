// Package dropfile reads the file in which a BBS tells a door about its caller.
//
// No error quotes a file's content: DOOR.SYS holds the caller's password, and
// in a damaged file that may be on any line.
package dropfile

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"soldoor/door/internal/line"
)

// HighestLevel is that of a caller whom the file calls the sysop, and the highest that can be asked for.
const HighestLevel = 1_000_000

// File is what a drop file says.
type File struct {
	Path string // the file that was read
	// Format is DOOR.SYS, DOOR.SYS (DoorWay), DOOR32.SYS, DORINFOx.DEF,
	// CHAIN.TXT or BBSDEV.DRP.
	Format string
	// Name is the alias if there is one, else the name. It is never empty, and
	// like every text here it is UTF-8 with no control characters.
	Name string
	// IsAlias means that Name is known to be no real name.
	IsAlias bool
	// UniqueNames means that the host lets no two users have one Name, or one RealName.
	UniqueNames bool
	// FormerName, if not empty, is a name under which the caller may have a
	// record already: earlier releases took Synchronet's chat handle for the alias.
	FormerName string
	RealName   string         // Name, if the file gives no other
	User, Node string         // "" if not said
	Level      int            // the security level; 0 if not said
	TimeLeft   *time.Duration // nil if not said; may be zero
	Terminal   line.Terminal
	Socket     int  // a handle that the file names, else 0
	RawTelnet  bool // Socket is the caller's own telnet connection
	// Warnings are of a file that reads, but oddly.
	Warnings []string
}

// Read reads the drop file at path. Given a folder it takes the newest drop
// file there, and given "" the one that $BBSDEV_DRP names. A deadline in the
// file is counted from now.
func Read(path string, now time.Time) (File, error) {
	announced := os.Getenv("BBSDEV_DRP")
	if path == "" {
		path = announced
	}
	if path == "" {
		return File{}, errors.New("no drop file was given and $BBSDEV_DRP is not set: pass the drop file or its folder")
	}
	path, err := locate(path)
	if err != nil {
		return File{}, err
	}
	data, err := readSmall(path)
	if err != nil {
		return File{}, err
	}
	kind := formatOf(filepath.Base(path))
	if kind == unknownFormat && path == announced {
		kind = formatOf("BBSDEV.DRP")
	}
	if kind == unknownFormat {
		return File{}, fmt.Errorf("%s is not named as a drop file is: pass a %s", path, formatNames)
	}
	ini, place := readTerminalINI(filepath.Dir(path))
	file, err := parse(kind, data, place, now)
	if err != nil {
		return File{}, fmt.Errorf("drop file %s, %w", path, err)
	}
	file.Path = path
	applyTerminalINI(&file.Terminal, ini)
	return file, nil
}

func parse(kind format, data []byte, ini iniPlace, now time.Time) (File, error) {
	f := &fields{lines: splitLines(data), ini: ini, now: now}
	file := formats[kind].read(f)
	if f.err != nil {
		return File{}, f.err
	}
	return file, nil
}
