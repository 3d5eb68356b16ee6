package doortest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/engine"
)

// An Installation is a sysop.toml and its data, in a folder that the test owns.
type Installation struct {
	Dir    string
	Config string // the path of sysop.toml
	Data   string // the data folder
	t      testing.TB
	deals  bool
}

// NewInstallation writes a sysop.toml. With deals it also writes a deal file and sets
// deal_file, so that every player is dealt those in order.
func NewInstallation(t testing.TB, config string, deals ...engine.Deal) *Installation {
	t.Helper()
	dir := t.TempDir()
	b := &Installation{
		Dir:    dir,
		Config: filepath.Join(dir, "sysop.toml"),
		Data:   filepath.Join(dir, "data"),
		t:      t,
		deals:  len(deals) > 0,
	}
	if b.deals {
		var lines strings.Builder
		for _, deal := range deals {
			fmt.Fprintln(&lines, deal)
		}
		b.WriteFile("deals.txt", lines.String())
	}
	b.Configure(config)
	return b
}

// Configure replaces sysop.toml, for the next start.
func (b *Installation) Configure(config string) {
	b.t.Helper()
	if b.deals {
		config = "deal_file = \"deals.txt\"\n" + config
	}
	b.WriteFile("sysop.toml", config)
}

// WriteFile writes a file under the installation's folder, and returns its path.
func (b *Installation) WriteFile(name, text string) string {
	b.t.Helper()
	path := filepath.Join(b.Dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		b.t.Fatal(err)
	}
	return path
}

// Command returns a soldoor command on this installation, not yet started. It is
// killed if it outlives the test.
func (b *Installation) Command(bin *Binary, args ...string) *exec.Cmd {
	b.t.Helper()
	args = append([]string{"--config", b.Config, "--data", b.Data}, args...)
	return exec.CommandContext(b.t.Context(), bin.Path(b.t), args...)
}

// A Drop is what a BBS says of its caller.
type Drop struct {
	Alias   string
	User    int // the caller's number on the BBS; default 1
	Node    int // default 1
	Minutes int // default 60
	Socket  int // an inherited socket's handle; 0 for standard input and output
	NoANSI  bool
}

// WriteDrop writes a DOOR32.SYS in a folder for its node, and returns its path.
func (b *Installation) WriteDrop(d Drop) string {
	b.t.Helper()
	const local, telnet = 0, 2
	comm, handle, emulation := local, -1, 1
	if d.Socket != 0 {
		comm, handle = telnet, d.Socket
	}
	if d.NoANSI {
		emulation = 0
	}
	if d.Minutes == 0 {
		d.Minutes = 60
	}
	node := max(d.Node, 1)
	text := fmt.Sprintf("%d\n%d\n38400\nTest BBS\n%d\nReal Name\n%s\n50\n%d\n%d\n%d\n",
		comm, handle, max(d.User, 1), d.Alias, d.Minutes, emulation, node)
	return b.WriteFile(fmt.Sprintf("node%d/DOOR32.SYS", node), strings.ReplaceAll(text, "\n", "\r\n"))
}
