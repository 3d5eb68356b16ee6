package door_test

import (
	"bufio"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

// documentedProgram returns the source of the program that the manual shows.
func documentedProgram(t *testing.T) string {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for block := range strings.SplitSeq(string(page), "```") {
		if source, isGo := strings.CutPrefix(block, "go"); isGo && strings.Contains(source, "door.Open(") {
			return source
		}
	}
	t.Fatal("docs/architecture.md shows no program that calls door.Open")
	return ""
}

func TestTheDocumentedProgramBuildsAndServes(t *testing.T) {
	t.Parallel()
	site := doortest.NewInstallation(t, "name = 'Night Owls'")
	// It lies outside the project, so it can import nothing internal.
	source, program := site.WriteFile("main.go", documentedProgram(t)), filepath.Join(site.Dir, "program.exe")
	if out, err := exec.Command("go", "build", "-ldflags=-s", "-o", program, source).CombinedOutput(); err != nil {
		t.Fatalf("it does not build: %v\n%s", err, out)
	}

	cmd := exec.CommandContext(t.Context(), program, "127.0.0.1:0")
	cmd.Dir = site.Dir
	stderr, err := cmd.StderrPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's end has killed it
	said, _ := bufio.NewReader(stderr).ReadString('\n')
	_, address, listening := strings.Cut(strings.TrimSpace(said), "listening on ")
	if !listening {
		t.Fatalf("it says %q", said)
	}

	conn, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	caller := doortest.NewTelnetCaller(t, conn, doortest.UTF8())
	caller.WaitFor("Night Owls")
	caller.Guest().Do("C", "Score", "Pass")
}
