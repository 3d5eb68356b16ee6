package admin

import (
	"cmp"
	_ "embed" // for installXtrn
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"soldoor/door/internal/config"
	"soldoor/door/internal/files"
	"soldoor/door/internal/owner"
)

//go:embed install-xtrn.ini
var installXtrn string

// An InitFile is one of the files that a new installation starts with.
type InitFile struct {
	Path string
	Kept bool // it was there already, and is as it was
}

// Init writes a commented sysop.toml and Synchronet's install-xtrn.ini in dir. An error comes with what has been done.
func Init(dir string) (done []InitFile, err error) {
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	if err := owner.MkdirAll(dir, dir, 0o775); err != nil {
		return nil, fmt.Errorf("cannot make the folder %s (%w): name one that you can write to", dir, files.Reason(err))
	}
	for _, file := range []struct{ name, text string }{
		{name: "sysop.toml", text: config.Example},
		{name: "install-xtrn.ini", text: installXtrn},
	} {
		path := filepath.Join(dir, file.name)
		err := create(path, file.text)
		kept := errors.Is(err, fs.ErrExist)
		if err != nil && !kept {
			const cure = "name a folder that you can write to"
			return done, fmt.Errorf("cannot write %s (%w): %s", path, files.Reason(err), cure)
		}
		if !kept {
			owner.Give(dir, path)
		}
		done = append(done, InitFile{Path: path, Kept: kept})
	}
	return done, nil
}

// create leaves no half-written file, which a second try would keep.
func create(path, text string) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o664)
	if err != nil {
		return err
	}
	_, err = f.WriteString(text)
	err = cmp.Or(err, f.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}
