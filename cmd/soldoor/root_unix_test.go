//go:build unix

package main

import (
	"bufio"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// startServing returns once a serve command has logged some words.
func startServing(t *testing.T, serve *exec.Cmd, words string) {
	t.Helper()
	log, err := serve.StderrPipe()
	must(t, err)
	must(t, serve.Start())
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.Contains(lines.Text(), words) {
			return
		}
	}
	t.Fatalf("serve ended with %v before it logged %q", serve.Wait(), words)
}

func TestServeUnderNohupOutlivesItsTerminal(t *testing.T) {
	dir := installed(t)
	serve := exec.CommandContext(t.Context(), "nohup", program, "serve", "--listen", "127.0.0.1:0")
	serve.Dir = dir
	startServing(t, serve, "msg=listening")
	must(t, serve.Process.Signal(syscall.SIGHUP))
	succeed(t, dir, "reload") // which only a running serve answers
	must(t, serve.Process.Signal(syscall.SIGTERM))
	must(t, serve.Wait())
}

func TestRootLeavesNothingThatTheGameCannotWrite(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can act as two users")
	}
	const game = 65534
	for name, c := range map[string]struct {
		owner int
		mode  fs.FileMode
	}{"its own folder": {owner: game, mode: 0o755}, "its group's folder": {owner: 0, mode: 0o775}} {
		t.Run(name, func(t *testing.T) {
			// Another user cannot reach a folder inside t.TempDir.
			dir := filepath.Join(filepath.Dir(program), name)
			must(t, os.Mkdir(dir, 0o700))
			defer os.RemoveAll(dir)
			must(t, os.Chmod(dir, c.mode))
			must(t, os.Chown(dir, c.owner, game))
			allWritable := func(when string) {
				find := exec.Command("find", dir, "-exec", "test", "-w", "{}", "-a", "-r", "{}", ";", "-o", "-print")
				find.Dir = dir
				find.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: game, Gid: game}}
				if out, err := find.CombinedOutput(); len(out) > 0 || err != nil {
					t.Errorf("%s, the game cannot write (%v):\n%s", when, err, out)
				}
			}

			succeed(t, dir, "init")
			must(t, os.WriteFile(filepath.Join(dir, "sysop.toml"), []byte("[ssh]\nlisten = '127.0.0.1:0'\n"), 0o600))
			succeed(t, dir, "news", "post", "Hello.")
			must(t, loseAtVegas(dir, "1"))
			must(t, os.RemoveAll(filepath.Join(dir, "node1"))) // the drop file is the BBS's
			succeed(t, dir, "backup", "one.db")
			succeed(t, dir, "backup", "copies/nightly/")
			succeed(t, dir, "check")
			succeed(t, dir, "restore", "one.db", "--yes")
			allWritable("after the commands")

			serve := exec.CommandContext(t.Context(), program, "serve", "--listen", "127.0.0.1:0")
			serve.Dir = dir
			startServing(t, serve, "way=ssh")
			must(t, serve.Process.Kill()) // which leaves the -wal and -shm files
			_ = serve.Wait()
			allWritable("after serve")
		})
	}
}
