//go:build linux

package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	anyLoopbackPort = "127.0.0.1:0"
	// echoVariable, in the environment, makes this program the echo server.
	echoVariable = "SOLDOOR_LOAD_ECHO"
	// patience is how long anything may take before the run fails.
	patience = 30 * time.Second
)

// A process is a server that the driver has started.
type process struct {
	cmd     *exec.Cmd
	address port
}

func startGame(s settings, dir string) (*process, error) {
	flag := "--listen"
	if s.web {
		flag = "--web"
	}
	serve := exec.Command(s.binary, "serve", "--config", filepath.Join(dir, configName), flag, anyLoopbackPort)
	p, err := start(serve, dir)
	if err == nil {
		p.address.web = s.web
	}
	return p, err
}

func startEcho(dir string) (*process, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), echoVariable+"=1")
	return start(cmd, dir)
}

// start runs a server and waits for it to say where it listens.
func start(cmd *exec.Cmd, dir string) (*process, error) {
	log, err := os.CreateTemp(dir, "stderr")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	cmd.Stderr, cmd.SysProcAttr = log, &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf("%w: build the game, and name it with -binary", err)
	}
	p := &process{cmd: cmd}
	listening := regexp.MustCompile(`address=(\S+)\s`)
	var said []byte
	for begun := time.Now(); time.Since(begun) < patience && err == nil; time.Sleep(10 * time.Millisecond) {
		said, err = os.ReadFile(log.Name())
		if match := listening.FindSubmatch(said); match != nil {
			if p.address.AddrPort, err = netip.ParseAddrPort(string(match[1])); err == nil {
				return p, nil
			}
		}
	}
	p.kill()
	return nil, fmt.Errorf("%s did not start to listen, and said %q", cmd.Path, said)
}

// kill may be called again.
func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// usage is what a server took over a stretch of time.
type usage struct {
	cpu, elapsed time.Duration
	resident     int // bytes, at the end
}

func (u usage) percent() float64 { return 100 * u.cpu.Seconds() / u.elapsed.Seconds() }

// memory shares the whole process among the callers, its fixed cost included.
func (u usage) memory(callers int) string {
	return fmt.Sprintf(
		"resident %.0f MB, %.1f KB a caller",
		float64(u.resident)/1e6,
		float64(u.resident)/1e3/float64(callers),
	)
}

func (p *process) watch(during func() error) (usage, error) {
	before, errBefore := p.usage()
	begun := time.Now()
	err := during()
	after, errAfter := p.usage()
	used := usage{cpu: after.cpu - before.cpu, elapsed: time.Since(begun), resident: after.resident}
	return used, errors.Join(err, errBefore, errAfter)
}

// usage reads the clock that clock_getcpuclockid(3) names: user and system time
// together, and far finer than /proc has them.
func (p *process) usage() (usage, error) {
	var cpu unix.Timespec
	if err := unix.ClockGettime(int32(^p.cmd.Process.Pid<<3|2), &cpu); err != nil {
		return usage{}, err
	}
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.cmd.Process.Pid))
	if err != nil {
		return usage{}, err
	}
	var size, pages int
	_, err = fmt.Sscan(string(statm), &size, &pages)
	return usage{cpu: time.Duration(cpu.Nano()), resident: pages * os.Getpagesize()}, err
}

// serveEcho is the least that a Go server can do for a key.
func serveEcho() error {
	listener, err := net.Listen("tcp", anyLoopbackPort)
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, "address=%v\n", listener.Addr())
	for {
		conn, err := listener.Accept()
		if err != nil {
			return err
		}
		go func() {
			defer conn.Close()
			// Bare, or Copy would splice, which the game cannot.
			_, _ = io.CopyBuffer(struct{ io.Writer }{Writer: conn}, struct{ io.Reader }{Reader: conn}, make([]byte, 64))
		}()
	}
}
