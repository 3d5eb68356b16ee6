package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"soldoor/door/internal/files"
)

func atTerminal() bool { return term.IsTerminal(int(os.Stdin.Fd())) }

// readLine returns a line of standard input, without its end or the byte-order
// mark that PowerShell puts on a pipe.
func readLine() (string, bool) {
	in := bufio.NewScanner(os.Stdin)
	ok := in.Scan()
	return strings.TrimPrefix(in.Text(), "\uFEFF"), ok
}

func agrees(question string) bool {
	fmt.Fprint(os.Stderr, question, " [y/N] ")
	answer, _ := readLine()
	answer = strings.ToLower(strings.TrimSpace(answer))
	return answer == "y" || answer == "yes"
}

// withYes gives --yes to a command that calls askFirst.
func withYes(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().BoolP("yes", "y", false, "do not ask")
	return cmd
}

// A warning is the words for something that cannot be undone.
type warning struct{ risk, question, ifNo string }

// askFirst returns an error unless the sysop agrees, or has given --yes.
func askFirst(cmd *cobra.Command, w warning) error {
	if yes, _ := cmd.Flags().GetBool("yes"); yes {
		return nil
	}
	if !atTerminal() {
		return fmt.Errorf("%s, and there is no terminal to ask on: add --yes", w.risk)
	}
	if !agrees(w.question) {
		return errors.New(w.ifNo)
	}
	return nil
}

// readInvitation reads all of standard input or, at a terminal, up to an empty line:
// mail may have broken the invitation over several.
func readInvitation() (string, error) {
	const longest = 4 << 10
	pasted := atTerminal()
	if pasted {
		fmt.Fprintln(os.Stderr, "Paste the invitation, then press Enter twice.")
	}
	var text strings.Builder
	in := bufio.NewScanner(io.LimitReader(files.NewReader(os.Stdin), longest))
	for in.Scan() && (!pasted || in.Text() != "") {
		text.WriteString(in.Text())
	}
	return text.String(), in.Err()
}

// readPassword asks twice without echo at a terminal, and otherwise reads a line.
func readPassword(prompt string) (string, error) {
	if !atTerminal() {
		password, ok := readLine()
		if !ok {
			return "", errors.New("no password came on standard input: pipe in one line, or run this at a terminal")
		}
		return password, nil
	}
	// In raw mode Ctrl-C is a key, so it cannot leave the terminal without echo.
	fd := int(os.Stdin.Fd())
	state, err := term.MakeRaw(fd)
	if err != nil {
		return "", fmt.Errorf("cannot hide what is typed (%w): pipe the password in", err)
	}
	defer func() { _ = term.Restore(fd, state) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{Reader: os.Stdin, Writer: os.Stderr}, "")
	var typed [2]string
	for i, prompt := range []string{prompt, "Again: "} {
		if typed[i], err = terminal.ReadPassword(prompt); err != nil {
			fmt.Fprint(os.Stderr, "\r\n")
			return "", errors.New("the password was not changed")
		}
	}
	if typed[0] != typed[1] {
		return "", errors.New("those two were not the same, so the password was not changed")
	}
	return typed[0], nil
}
