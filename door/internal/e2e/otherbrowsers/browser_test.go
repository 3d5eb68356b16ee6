//go:build linux

package otherbrowsers

import (
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

var (
	wanted   = flag.Bool("browsers", false, "play in Firefox and WebKitGTK, which takes minutes")
	pictures = flag.String("pictures", "", "leave screenshots in this `folder`")
)

// patience allows for a browser that starts on a busy machine.
const patience = time.Minute

// An object is JSON for a browser.
type object = map[string]any

// A driver is one way to work a browser. Both take the same actions.
type driver interface {
	open(address string)
	// evaluate returns the value of an expression that gives a string.
	evaluate(expression string) string
	perform(sources []object)
	screenshot() []byte
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func waitUntil(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for begun := time.Now(); !holds(); time.Sleep(40 * time.Millisecond) {
		if time.Since(begun) > patience {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	if !*wanted {
		t.Skip("other browsers are tried only with -browsers")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatalf("%s is not installed", program)
		}
	}
}

// deadEnd returns a proxy that hangs up on everything, for a browser that is to reach only loopback.
func deadEnd(t *testing.T) *net.TCPAddr {
	port, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { port.Close() })
	go func() {
		for conn, err := port.Accept(); err == nil; conn, err = port.Accept() {
			conn.Close()
		}
	}()
	return port.Addr().(*net.TCPAddr)
}

// launch runs a program and its children until the test ends, and waits for it to answer.
func launch(t *testing.T, home, answersAt string, command ...string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Env = []string{
		"HOME=" + home, "TMPDIR=" + home, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8",
		"DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
		"MOZ_CRASHREPORTER_DISABLE=1",
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_ = cmd.Wait()
		waitUntil(t, "its folder to be free", func() bool { return os.RemoveAll(home) == nil })
	})
	waitUntil(t, command[0], func() bool {
		conn, err := net.Dial("tcp", answersAt)
		return err == nil && conn.Close() == nil
	})
}

// A player works the page with a mouse.
type player struct {
	driver
	t *testing.T
}

func (p player) sees(selector string) bool {
	return p.evaluate(fmt.Sprintf("String(!!document.querySelector(%q))", selector)) == "true"
}

func (p player) text(selector string) string {
	return p.evaluate(fmt.Sprintf("document.querySelector(%q)?.textContent ?? ''", selector))
}

func (p player) await(selector string) {
	p.t.Helper()
	waitUntil(p.t, selector, func() bool { return p.sees(selector) })
}

func (p player) awaitText(selector, text string) {
	p.t.Helper()
	waitUntil(p.t, text, func() bool { return strings.Contains(p.text(selector), text) })
}

// over returns the action that goes to an element, once that has come to rest.
func (p player) over(selector string) object {
	p.t.Helper()
	const find = `(() => {
		const element = document.querySelector(%q);
		if (!element || element.getAnimations().length > 0) return "";
		element.scrollIntoView({ block: "nearest" });
		const area = element.getBoundingClientRect();
		return JSON.stringify([area.x + area.width / 2, area.y + area.height / 2].map(Math.round));
	})()`
	var at [2]int
	waitUntil(p.t, selector, func() bool {
		return json.Unmarshal([]byte(p.evaluate(fmt.Sprintf(find, selector))), &at) == nil
	})
	return object{"type": "pointerMove", "x": at[0], "y": at[1], "duration": 0}
}

var (
	press   = object{"type": "pointerDown", "button": 0}
	release = object{"type": "pointerUp", "button": 0}
)

func (p player) withMouse(actions ...object) {
	p.perform([]object{{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": actions}})
}

func (p player) click(selector string) {
	p.t.Helper()
	p.withMouse(p.over(selector), press, release)
}

func (p player) drag(from, to string) {
	p.t.Helper()
	nudge := object{"type": "pointerMove", "origin": "pointer", "x": 12, "y": 12, "duration": 0}
	p.withMouse(p.over(from), press, nudge, p.over(to), release)
}

// choose clicks a button as a reader would, too late for the second half of a double click.
func (p player) choose(selector string) {
	p.t.Helper()
	p.withMouse(p.over(selector), object{"type": "pause", "duration": 450}, press, release)
}

func (p player) picture(name string) {
	if *pictures == "" {
		return
	}
	time.Sleep(time.Second) // for the cards to land
	file := path.Base(p.t.Name()) + "-" + name + ".png"
	must(p.t, os.WriteFile(filepath.Join(*pictures, file), p.screenshot(), 0o600))
}
