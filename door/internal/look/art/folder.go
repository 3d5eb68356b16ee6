package art

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"weak"

	"soldoor/ansi"
	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
)

// A Piece is one of the files that a sysop may put in the art folder.
type Piece struct {
	File string
	Rows int // that show at 80x24
}

// The pieces.
var (
	Welcome  = Piece{File: "welcome.ans", Rows: 24}
	Title    = Piece{File: "title.ans", Rows: 8}
	Win      = Piece{File: "win.ans", Rows: 24}
	Goodbye  = Piece{File: "goodbye.ans", Rows: 22}
	Bulletin = Piece{File: "bulletin.ans", Rows: 5}
)

// find returns the piece's file, or "". Files from DOS are named in capitals; the name in small letters comes first.
func (p Piece) find(dir string) string {
	if dir == "" {
		return ""
	}
	exact := filepath.Join(dir, p.File)
	if _, err := os.Stat(exact); !errors.Is(err, fs.ErrNotExist) {
		return exact
	}
	entries, _ := os.ReadDir(dir) // most installations have no such folder
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), p.File) {
			return filepath.Join(dir, entry.Name())
		}
	}
	return ""
}

// read returns no picture and no error for no path.
func read(path string) (drawing, error) {
	if path == "" {
		return drawing{}, nil
	}
	d, err := readFile(path)
	if err != nil {
		return drawing{}, fmt.Errorf("%s %w, so the built-in art is used", path, err)
	}
	return d, nil
}

func readFile(path string) (drawing, error) {
	// Opening a pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return drawing{}, errors.New("is not a file")
	}
	var data []byte
	f, err := os.Open(path)
	if err == nil {
		defer f.Close()
		data, err = io.ReadAll(io.LimitReader(f, MaxBytes+1))
	}
	if err != nil {
		return drawing{}, fmt.Errorf("cannot be read (%w)", files.Reason(err))
	}
	return readDrawing(data)
}

// A reading is a piece under one set of settings, which it does not keep alive.
type reading struct {
	settings weak.Pointer[config.Config]
	piece    Piece
}

var readings sync.Map // of a reading to a func() *ansi.Canvas

// Load returns the sysop's picture, or nil. The file is read, and a fault in it
// logged, when it is first wanted under these settings: so again after a reload.
func (p Piece) Load(settings *config.Config, log *slog.Logger) *ansi.Canvas {
	key, dir := reading{settings: weak.Make(settings), piece: p}, settings.Art.Dir
	load, known := readings.Load(key)
	if !known {
		load, known = readings.LoadOrStore(key, sync.OnceValue(func() *ansi.Canvas {
			d, err := read(p.find(dir))
			if err != nil {
				log.Warn(err.Error())
			}
			return d.picture
		}))
	}
	if !known {
		runtime.AddCleanup(settings, func(key reading) { readings.Delete(key) }, key)
	}
	return load.(func() *ansi.Canvas)()
}

// Warnings says which files in an art folder are damaged, and what will be clipped.
func Warnings(dir string) (warnings []string) {
	for _, p := range []Piece{Welcome, Title, Win, Goodbye, Bulletin} {
		path := p.find(dir)
		d, err := read(path)
		if err != nil {
			warnings = append(warnings, err.Error())
		}
		if d.picture == nil {
			continue
		}
		if d.folded {
			warnings = append(warnings, path+" has no SAUCE record, so its long lines are folded at column 80; "+
				"if it is wider, save it with a record that gives its width")
		}
		cols, rows := d.picture.Size()
		if cols > ansi.Width {
			warnings = append(warnings, fmt.Sprintf("%s is %d columns wide, "+
				"and will be clipped to %d on an 80x24 screen", path, cols, ansi.Width))
		}
		if rows > p.Rows {
			warnings = append(warnings, fmt.Sprintf("%s is %d rows tall, and will be clipped to %d on an 80x24 screen",
				path, rows, p.Rows))
		}
	}
	return warnings
}
