package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/creack/pty"

	"soldoor/engine"
	"soldoor/engine/solver"
)

// numberedDeals returns the deals from 1 to count, one a line.
func numberedDeals(count int) string {
	var text strings.Builder
	for n := range count {
		text.WriteString(engine.Numbered(uint64(n+1)).String() + "\n")
	}
	return text.String()
}

func solveWith(t *testing.T, in io.Reader, stdout, stderr io.Writer, args ...string) error {
	cmd := newSolveCommand()
	cmd.SilenceErrors, cmd.SilenceUsage = true, true
	cmd.SetIn(in)
	cmd.SetOut(stdout)
	cmd.SetErr(stderr)
	cmd.SetArgs(append([]string{"--timeout=1m"}, args...))
	return cmd.ExecuteContext(t.Context())
}

func solveText(t *testing.T, in string, args ...string) (lines []string, stderr string, err error) {
	var out, errOut strings.Builder
	err = solveWith(t, strings.NewReader(in), &out, &errOut, args...)
	for line := range strings.Lines(out.String()) {
		lines = append(lines, strings.TrimSuffix(line, "\n"))
	}
	return lines, errOut.String(), err
}

// checkAnswer checks a line's form and replays its win. It reports whether there was one.
func checkAnswer(t *testing.T, line string, rules engine.Rules, number int) bool {
	t.Helper()
	fields := strings.Split(line, "\t")
	if len(fields) != 3 {
		t.Fatalf("%q does not have three fields", line)
	}
	if _, err := strconv.ParseFloat(fields[1], 64); err != nil {
		t.Error(err)
	}
	p, err := engine.NewPosition(rules, engine.Numbered(uint64(number)))
	for word := range strings.FieldsSeq(fields[2]) {
		m, parseErr := engine.ParseMove(word)
		err = errors.Join(err, parseErr, p.Apply(m))
	}
	if want := map[bool]string{true: "winnable", false: "unwinnable"}[p.Won()]; err != nil || fields[0] != want {
		t.Errorf("deal %d under %+v: %q: want %s; error %v", number, rules, line, want, err)
	}
	return p.Won()
}

func TestSolveAnswersInOrderUnderTheChosenRules(t *testing.T) {
	const count = 6
	for args, rules := range map[string]engine.Rules{
		"":                           engine.Standard(1),
		"--draw 3 --jobs 4 -":        engine.Standard(3),
		"--rules classic":            engine.Classic(5),
		"--rules Classic --passes 2": engine.Classic(2),
		"--rules vegas":              engine.Vegas(1),
		"--rules vegas --draw 3":     engine.Vegas(3),
	} {
		lines, stderr, err := solveText(t, numberedDeals(count), strings.Fields(args)...)
		if err != nil || stderr != "" || len(lines) != count {
			t.Fatalf("%q: %d lines, stderr %q, error %v", args, len(lines), stderr, err)
		}
		won := false
		for i, line := range lines {
			won = checkAnswer(t, line, rules, i+1) || won
		}
		if !won {
			t.Errorf("%q won no deal", args)
		}
	}
}

func TestSolveBlindPrintsTheHousePlayersGames(t *testing.T) {
	const count = 4
	outcomes := map[string]bool{}
	for args, strength := range map[string]solver.Strength{
		"--timeout 1ns --jobs 2": solver.Hard,
		"--strength Fair":        solver.Fair,
		"--strength easy":        solver.Easy,
	} {
		lines, stderr, err := solveText(t, numberedDeals(count), strings.Fields("--blind --draw 3 "+args)...)
		if err != nil || stderr != "" || len(lines) != count {
			t.Fatalf("%q: %d lines, stderr %q, error %v", args, len(lines), stderr, err)
		}
		for i, line := range lines {
			moves, won, err := solver.PlayBlind(t.Context(), engine.Standard(3), engine.Numbered(uint64(i+1)), strength)
			outcome := map[bool]string{true: "won", false: "lost"}[won]
			outcomes[outcome] = true
			want := outcome + `\t\d+\.\d{3}\t` + strings.Trim(fmt.Sprint(moves), "[]")
			if err != nil || !regexp.MustCompile("^"+want+"$").MatchString(line) {
				t.Errorf("%q, deal %d: got %q, want %s; error %v", args, i+1, line, want, err)
			}
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("the only outcomes were %v", outcomes)
	}
}

func TestSolveGoesOnAfterABadLine(t *testing.T) {
	lines, stderr, err := solveText(t, "# mine\nAS XX\n"+numberedDeals(2))
	if !strings.HasPrefix(stderr, `soldoor: line 2: "XX" is not a card`) || err == nil || len(lines) != 2 {
		t.Fatalf("%d lines, stderr %q, error %v", len(lines), stderr, err)
	}
	checkAnswer(t, lines[1], engine.Standard(1), 2)
}

func TestSolveSaysWhenThereAreNoDeals(t *testing.T) {
	lines, stderr, err := solveText(t, "# none\n")
	if len(lines) != 0 || !strings.Contains(stderr, "no deals") || err != nil {
		t.Errorf("got %q, stderr %q, error %v", lines, stderr, err)
	}
}

func TestSolveSaysUnknownWhenTimeRunsOut(t *testing.T) {
	const hard = "4C 2C 6H KC TH 7C 3D 5D JS 5S AH 5C 9H 8C 7D KH TD QS AS JD 8H 6C 3S TC 4H JH " +
		"AC 4D 9S 2S QC JC 9C 8D 2D KS AD 3H 5H TS QD KD 8S 6S 4S 7S 9D 3C 6D QH 2H 7H"
	lines, _, err := solveText(t, hard, "--draw=3", "--timeout=1ms")
	if err != nil || len(lines) != 1 || !strings.HasPrefix(lines[0], "unknown\t") {
		t.Errorf("got %q, error %v", lines, err)
	}
}

func TestSolveRefusesBadArguments(t *testing.T) {
	for args, want := range map[string]string{
		"--rules spider":            "classic, standard or vegas",
		"--draw 2":                  "1 or 3",
		"--draw 0":                  "1 or 3",
		"--rules vegas --draw -1":   "1 or 3",
		"--rules classic --draw 4":  "1 or 3",
		"--passes -1":               "0 or more",
		"--jobs 0":                  "--jobs",
		"--timeout 0":               "--timeout",
		"--strength easy":           "--blind",
		"--blind --strength expert": "easy, fair or hard",
		"no-such-file":              `cannot read deals from "no-such-file"`,
	} {
		lines, _, err := solveText(t, numberedDeals(1), strings.Fields(args)...)
		if err == nil || !strings.Contains(err.Error(), want) || len(lines) != 0 {
			t.Errorf("%q: got %q and error %v, want an error with %q", args, lines, err, want)
		}
	}
}

func TestSolveAnswersBeforeItsInputEnds(t *testing.T) {
	in, feed := io.Pipe()
	answers, out := io.Pipe()
	done := make(chan error)
	go func() { done <- solveWith(t, in, out, io.Discard) }()
	if _, err := io.WriteString(feed, numberedDeals(1)); err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(answers).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	checkAnswer(t, strings.TrimSuffix(line, "\n"), engine.Standard(1), 1)
	feed.Close()
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestSolveShowsProgressOnATerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there are no ptys")
	}
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer screen.Close()
	shown := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(screen) // A closed pty ends in an error.
		shown <- text
	}()
	file := filepath.Join(t.TempDir(), "deals")
	if err := os.WriteFile(file, []byte(numberedDeals(3)), 0o600); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	err = solveWith(t, nil, &out, terminal, file)
	terminal.Close()
	text := string(<-shown)
	if err != nil || !strings.Contains(text, "(2/3)") || strings.Count(out.String(), "\n") != 3 {
		t.Errorf("the terminal got %q and stdout %q; error %v", text, out.String(), err)
	}
}
