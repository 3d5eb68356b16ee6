package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"soldoor/door/internal/config/localzone"
	"soldoor/door/internal/files"
)

const fileName = "sysop.toml"

// Load returns the settings for the --config and --data flags, either of which
// may be empty. With no file named it reads sysop.toml from the working
// directory, else from beside the binary, else uses the defaults and the
// user's own data folder. It creates nothing.
//
// With an error, File and Data are still the best guess at where to log it.
func Load(file, data string) (Config, error) {
	c := Default()
	var fileErr, err error
	if file == "" {
		file = findFile()
	}
	if file != "" {
		fileErr = c.read(file)
		c.resolvePaths()
	}
	switch {
	case data != "":
		c.Data, err = filepath.Abs(data)
	case file == "":
		c.Data, err = userDataFolder(runtime.GOOS)
	}
	if err != nil {
		return c, fmt.Errorf("cannot tell where to keep the data (%w); name a folder with --data", err)
	}
	if c.HasLocalZone() {
		c.Location = localzone.Of(c.Data)
	}
	c.Bulletins.Dir = cmp.Or(c.Bulletins.Dir, filepath.Join(c.Data, "bulletins"))
	c.Backup.Dir = cmp.Or(c.Backup.Dir, filepath.Join(c.Data, "backups"))
	if c.File != "" {
		c.Art.Dir = cmp.Or(c.Art.Dir, filepath.Join(filepath.Dir(c.File), "art"))
	}
	return c, fileErr
}

// findFile takes a file that is there but unreadable as found, so that the
// sysop hears of it and does not get the defaults in silence.
func findFile() string {
	places := []string{fileName}
	if binary, err := os.Executable(); err == nil {
		places = append(places, filepath.Join(filepath.Dir(binary), fileName))
	}
	for _, place := range places {
		if _, err := os.Lstat(place); err == nil {
			return place
		}
	}
	return ""
}

func userDataFolder(system string) (string, error) {
	const folder = "soldoor"
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, folder), nil
	}
	if dir := os.Getenv("LOCALAPPDATA"); system == "windows" && dir != "" {
		return filepath.Join(dir, folder), nil
	}
	home, err := homeFolder()
	if err != nil {
		return "", err
	}
	switch system {
	case "windows":
		return filepath.Abs(filepath.Join(home, "AppData", "Local", folder))
	case "darwin":
		return filepath.Abs(filepath.Join(home, "Library", "Application Support", folder))
	}
	return filepath.Abs(filepath.Join(home, ".local", "share", folder))
}

// homeFolder also works for a door that a BBS starts with no environment.
func homeFolder() (string, error) {
	home, err := os.UserHomeDir()
	if err == nil {
		return home, nil
	}
	if account, lookupErr := user.Current(); lookupErr == nil && account.HomeDir != "" {
		return account.HomeDir, nil
	}
	return "", err
}

func (c *Config) read(file string) (err error) {
	if c.File, err = filepath.Abs(file); err != nil {
		return fmt.Errorf("cannot find %s: %w", file, err)
	}
	text, err := readText(c.File)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s does not exist; correct the path, or write the file with \"soldoor init\"", c.File)
	} else if err != nil {
		return fmt.Errorf("cannot read %s: %w", c.File, files.Reason(err))
	}
	if err = c.parse(text); err != nil {
		_ = c.parse(dataLine.FindString(text))
	}
	return err
}

var dataLine = regexp.MustCompile(`(?m)^\s*data\s*=.*`)

func (c *Config) resolvePaths() {
	c.Data = cmp.Or(c.Data, "data")
	for _, f := range c.fields() {
		if f.is("path") && !f.value.IsZero() {
			f.value.SetString(c.resolve(f.value.String()))
		}
	}
}

// resolve makes a path of the file absolute.
func (c *Config) resolve(name string) string {
	if rest, ok := strings.CutPrefix(filepath.ToSlash(name), "~/"); ok {
		if home, err := homeFolder(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	switch {
	case filepath.IsAbs(name):
		return filepath.Clean(name)
	case os.IsPathSeparator(name[0]): // on Windows, the root of the file's drive
		return filepath.Join(filepath.VolumeName(c.File), name)
	}
	return filepath.Join(filepath.Dir(c.File), name)
}
