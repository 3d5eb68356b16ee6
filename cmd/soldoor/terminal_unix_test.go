//go:build unix

package main

import (
	"bytes"
	"database/sql"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"golang.org/x/crypto/bcrypt"
)

// atAPty runs soldoor on a terminal, and returns all that was shown there.
func atAPty(t *testing.T, dir, args string, steps ...string) (shown string, exit error) {
	t.Helper()
	cmd := exec.Command(program, strings.Fields(args)...)
	cmd.Dir = dir
	terminal, err := pty.Start(cmd)
	must(t, err)
	defer terminal.Close()
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
	var screen bytes.Buffer
	must(t, converse(io.TeeReader(terminal, &screen), terminal, steps...))
	exit = cmd.Wait()
	return screen.String(), exit
}

func TestPasswdAtATerminal(t *testing.T) {
	dir := installed(t)
	must(t, callDoor(dir, "Ace", "1", "> "))
	db, err := sql.Open("sqlite", filepath.Join(dir, "data", "soldoor.db"))
	must(t, err)
	defer db.Close()
	_, err = db.Exec("UPDATE players SET realm = '', login = 'ace'")
	must(t, err)

	for _, c := range []struct {
		steps []string
		ok    bool
	}{
		{[]string{"password): ", "sesame1~", "Again: ", "sesame1~", "Changed"}, true},
		{[]string{"password): ", "sesame2~", "Again: ", "sesame3~", "not the same"}, false},
		{[]string{"password): ", "sesame4\x03", "not changed"}, false},
	} {
		shown, exit := atAPty(t, dir, "players passwd ace", c.steps...)
		if (exit == nil) != c.ok || strings.Contains(shown, "sesame") {
			t.Errorf("%q ended with %v and showed %q", c.steps, exit, shown)
		}
		var hash []byte
		must(t, db.QueryRow("SELECT password FROM players").Scan(&hash))
		must(t, bcrypt.CompareHashAndPassword(hash, []byte("sesame1")))
	}
}

func TestDeleteAsksAtATerminal(t *testing.T) {
	dir := installed(t)
	must(t, callDoor(dir, "Ace", "1", "> "))
	for _, c := range []struct {
		answer, said string
		stays        bool
	}{{"~", "nobody was deleted", true}, {"no~", "nobody was deleted", true}, {"Y~", "Deleted Ace", false}} {
		_, exit := atAPty(t, dir, "players delete ace", "[y/N] ", c.answer, c.said)
		if stays := bytes.Contains(succeed(t, dir, "players", "list"), []byte("Ace")); stays != c.stays || (exit != nil) != c.stays {
			t.Errorf("after %q the exit is %v, and the player stays: %v", c.answer, exit, stays)
		}
	}
}

func TestAnInvitationIsPastedAtATerminal(t *testing.T) {
	dir, hub := installed(t), installed(t)
	succeed(t, hub, "league", "create", "Night Owls", "--address", "127.0.0.1:1")
	invitation := strings.TrimSpace(string(succeed(t, hub, "league", "invite", "Byte Cellar")))
	// Only a whole invitation gets as far as the hub, which is not serving.
	if _, exit := atAPty(t, dir, "league join -", "Enter twice", invitation[:60]+"~"+invitation[60:]+"~~", "cannot reach the hub"); exit == nil {
		t.Error("join exits as if it had worked")
	}
}

func TestAFolderWithoutWriteAccess(t *testing.T) {
	// Another user cannot reach a folder inside t.TempDir.
	data := filepath.Join(filepath.Dir(program), "read-only")
	must(t, os.Mkdir(data, 0o555))
	defer os.Remove(data)
	for _, command := range []string{"check", "serve", "play"} {
		cmd := exec.Command(program, command, "--data", data)
		cmd.Dir = data
		if os.Getuid() == 0 {
			const nobody = 65534
			cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		}
		var stderr strings.Builder
		cmd.Stderr = &stderr
		if err := cmd.Start(); err != nil {
			t.Skip("cannot run as a user other than root:", err)
		}
		want := "soldoor: cannot write to the data folder " + data + " (permission denied): give this user write access to it, or name another with --data\n"
		if err := cmd.Wait(); err == nil || stderr.String() != want {
			t.Errorf("%s ended with %v and said %q", command, err, stderr.String())
		}
	}
}
