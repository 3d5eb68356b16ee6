package main

import (
	"bufio"
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// patience is only ever used up by a test that fails.
const patience = 30 * time.Second

// These are door/internal/testbuild's, which cannot be imported from here.
const (
	testBuild     = "-X=soldoor/door/internal/testbuild.linked=yes"
	hurryVariable = "SOLDOOR_TEST_HURRY"
)

// program is the built binary.
var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "soldoor")
	if err == nil {
		defer os.RemoveAll(dir)
		// Any user may run it, for the tests that give up root.
		err = os.Chmod(dir, 0o755)
	}
	if err != nil {
		panic(err)
	}
	info, _ := debug.ReadBuildInfo()
	race := slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	build := exec.Command("go", "build", "-buildvcs=false", fmt.Sprint("-race=", race), "-ldflags=-s "+testBuild,
		"-o", dir+string(filepath.Separator), ".")
	if out, err := build.CombinedOutput(); err != nil {
		panic(fmt.Sprintf("go build: %v\n%s", err, out))
	}
	if program, err = exec.LookPath(filepath.Join(dir, "soldoor")); err != nil {
		panic(err)
	}
	// No caller here answers the probe, so none need be waited for.
	os.Setenv(hurryVariable, "probe,bulletins,notices")
	os.Setenv("GORACE", "halt_on_error=1 atexit_sleep_ms=0 "+os.Getenv("GORACE"))
	// Scripts mostly wait for other processes. The command line can overrule this.
	_ = flag.Set("test.parallel", strconv.Itoa(3*runtime.GOMAXPROCS(0)))
	m.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(program)+string(filepath.ListSeparator)+env.Getenv("PATH"))
			env.Setenv(hurryVariable, os.Getenv(hurryVariable))
			env.Setenv("GORACE", os.Getenv("GORACE"))
			env.Values[callersKey{}] = map[string]*caller{}
			env.Setenv("XDG_DATA_HOME", filepath.Join(env.WorkDir, "home"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"refused": scriptRefused, "await": scriptAwait, "sql": scriptSQL, "call": scriptCall, "dial": scriptDial,
			"enter": scriptEnter, "connect": scriptConnect, "on": scriptOn, "ended": scriptEnded, "kill9": scriptKill9, "until": scriptUntil,
			"port": scriptPort,
		},
	})
}

// refused PATTERN ARGS... wants soldoor to fail with one line that matches.
func scriptRefused(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("soldoor", args[1:]...)
	said := ts.ReadFile("stderr")
	if err == nil || strings.Count(said, "\n") != 1 || !regexp.MustCompile("^soldoor: .*"+args[0]).MatchString(said) {
		ts.Fatalf("want a failure with one line that matches %#q, got %v and %q", args[0], err, said)
	}
}

// await FILE PATTERN waits for a match, and sets $MATCH to its last group.
func scriptAwait(ts *testscript.TestScript, _ bool, args []string) {
	pattern := regexp.MustCompile(args[1])
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		content, _ := os.ReadFile(ts.MkAbs(args[0]))
		if groups := pattern.FindSubmatch(content); groups != nil {
			ts.Setenv("MATCH", string(groups[len(groups)-1]))
			return
		}
	}
	ts.Fatalf("%s never matched %#q", args[0], args[1])
}

// port NAME sets $NAME to a free loopback address. Its port is below those that the system
// and doortest.FreeAddress hand out, so no other test's server takes it meanwhile.
func scriptPort(ts *testscript.TestScript, _ bool, args []string) {
	const first, count = 19000, 1000
	for range 100 {
		if l, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", first+rand.IntN(count))); err == nil {
			ts.Setenv(args[0], l.Addr().String())
			ts.Check(l.Close())
			return
		}
	}
	ts.Fatalf("no free port")
}

// sql FILE STATEMENT prints the first column of each row.
func scriptSQL(ts *testscript.TestScript, _ bool, args []string) {
	db, err := sql.Open("sqlite", ts.MkAbs(args[0])+"?_pragma=busy_timeout(20000)")
	ts.Check(err)
	defer db.Close()
	rows, err := db.Query(args[1])
	ts.Check(err)
	defer rows.Close()
	for rows.Next() {
		var value string
		ts.Check(rows.Scan(&value))
		fmt.Fprintln(ts.Stdout(), value)
	}
	ts.Check(rows.Err())
}

// call NAME USER STEPS... [-await FILE PATTERN] is a call through a BBS, in plain mode.
func scriptCall(ts *testscript.TestScript, _ bool, args []string) {
	linger := func() {}
	if i := slices.Index(args, "-await"); i >= 0 {
		awaited := args[i+1:]
		args, linger = args[:i], func() { scriptAwait(ts, false, awaited) }
	}
	ts.Check(callDoorUntil(linger, ts.MkAbs("."), args[0], args[1], args[2:]))
}

// dial ADDRESS STEPS... is a call by telnet.
func scriptDial(ts *testscript.TestScript, _ bool, args []string) {
	conn, err := net.Dial("tcp", args[0])
	ts.Check(err)
	defer conn.Close()
	ts.Check(conn.SetDeadline(time.Now().Add(patience)))
	ts.Check(converse(conn, conn, args[1:]...))
}

// callDoor calls the installation whose sysop.toml is in dir, and hangs up.
func callDoor(dir, name, user string, steps ...string) error {
	return callDoorUntil(func() {}, dir, name, user, steps)
}

// doorCommand writes a drop file for a plain terminal, and returns the door that reads it.
func doorCommand(dir, name, user string) (*exec.Cmd, error) {
	drop := filepath.Join(dir, "node"+user, "DOOR32.SYS")
	err := os.MkdirAll(filepath.Dir(drop), 0o755)
	if err == nil {
		err = os.WriteFile(drop, fmt.Appendf(nil, "0\n0\n38400\nBBS\n%s\nReal Name\n%s\n50\n60\n0\n1\n", user, name), 0o644)
	}
	return exec.Command(program, "door", drop, "--config", filepath.Join(dir, "sysop.toml")), err
}

func callDoorUntil(linger func(), dir, name, user string, steps []string) (err error) {
	cmd, err := doorCommand(dir, name, user)
	if err != nil {
		return err
	}
	keys, _ := cmd.StdinPipe()
	screen, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		return err
	}
	defer time.AfterFunc(patience, func() { _ = cmd.Process.Kill() }).Stop()
	defer func() {
		keys.Close()
		err = errors.Join(err, cmd.Wait())
	}()
	if err = converse(screen, keys, steps...); err == nil {
		linger()
	}
	return err
}

// converse takes steps in turn as text to wait for and as keys, with ~ for Enter.
func converse(screen io.Reader, keys io.Writer, steps ...string) error {
	in := bufio.NewReader(screen)
	for step := range slices.Chunk(steps, 2) {
		for seen := []byte{}; !bytes.HasSuffix(seen, []byte(step[0])); {
			b, err := in.ReadByte()
			if err != nil {
				return fmt.Errorf("waiting for %q after %q: %w", step[0], seen, err)
			}
			seen = append(seen, b)
		}
		if len(step) == 2 {
			if _, err := io.WriteString(keys, strings.ReplaceAll(step[1], "~", "\r")); err != nil {
				return err
			}
		}
	}
	return nil
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// succeed runs soldoor in dir, and returns what it printed.
func succeed(t *testing.T, dir string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("soldoor %s: %v: %s", args, err, &stderr)
	}
	return out
}

// installed returns a folder in which init has been run.
func installed(t *testing.T) string {
	dir := t.TempDir()
	succeed(t, dir, "init")
	return dir
}

func TestCheckReadsEveryHostsDropFile(t *testing.T) {
	dir := installed(t)
	hosts, err := filepath.Abs("../../door/internal/line/dropfile/testdata/hosts")
	must(t, err)
	table, err := os.ReadFile(filepath.Join(hosts, "expected.tsv"))
	must(t, err)
	rows := strings.Split(strings.TrimSpace(string(table)), "\n")
	if len(rows) < 15 {
		t.Fatalf("expected.tsv has only %d lines", len(rows))
	}
	for _, row := range rows[1:] {
		want := strings.Split(row, "\t")
		file := filepath.Join(hosts, want[0])
		for _, path := range []string{file, filepath.Dir(file)} {
			var got map[string]json.RawMessage
			must(t, json.Unmarshal(succeed(t, dir, "check", "--json", path), &got))
			if keys := strings.Join(slices.Sorted(maps.Keys(got)), " "); keys != "ansi format level name node rows seconds_left user" {
				t.Errorf("%s has the keys %s", path, keys)
			}
			for i, key := range []string{"name", "user", "seconds_left", "ansi"} {
				cell := want[i+1]
				if cell == "" {
					cell = "null"
				} else if i < 2 {
					cell = `"` + cell + `"`
				}
				if string(got[key]) != cell {
					t.Errorf("%s: %s is %s, not %s", path, key, got[key], cell)
				}
			}
		}
	}
}
