package door

import (
	_ "embed" // for installXtrn
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/config"
	"soldoor/door/internal/owner"
	"soldoor/engine/files"
)

//go:embed install-xtrn.ini
var installXtrn string

// Init writes a commented sysop.toml and Synchronet's install-xtrn.ini in dir,
// and tells w of each. A file that is there already is kept as it is.
func Init(w io.Writer, dir string) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := owner.MkdirAll(dir, dir, 0o775); err != nil {
		return fmt.Errorf("cannot make the folder %s (%w): name one that you can write to", dir, files.Reason(err))
	}
	for _, file := range []struct{ name, text string }{{"sysop.toml", config.Example}, {"install-xtrn.ini", installXtrn}} {
		path := filepath.Join(dir, file.name)
		switch err := create(path, file.text); {
		case errors.Is(err, fs.ErrExist):
			fmt.Fprintf(w, "Kept %s, which was there already.\n", path)
		case err != nil:
			return fmt.Errorf("cannot write %s (%w): name a folder that you can write to", path, files.Reason(err))
		default:
			owner.Give(dir, path)
			fmt.Fprintf(w, "Wrote %s.\n", path)
		}
	}
	fmt.Fprintf(w, "The settings work as they are. After any change, run %q there.\n", "soldoor check")
	return nil
}

// create leaves no half-written file, which a second try would keep.
func create(path, text string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o664)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		os.Remove(path)
	}
	return err
}
