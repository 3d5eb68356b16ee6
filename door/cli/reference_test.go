package cli

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"soldoor/door/internal/config"
)

const (
	referenceFile = "../../docs/reference.md"
	regenerate    = "go test ./door/cli -run Reference -update"
)

var update = flag.Bool("update", false, "write docs/reference.md")

func TestTheReferenceIsUpToDate(t *testing.T) {
	page := fmt.Sprintf("# Reference\n\n<!-- Made from the code by: %s -->\n\n", regenerate) +
		settingsSection(t) + commandsSection()
	if *update {
		must(t, os.WriteFile(referenceFile, []byte(page), 0o644))
	}
	saved, err := os.ReadFile(referenceFile)
	must(t, err)
	if strings.ReplaceAll(string(saved), "\r\n", "\n") != page {
		t.Errorf("docs/reference.md is out of date; from the project's root, run: %s", regenerate)
	}
}

func row(cells ...string) string {
	for i, cell := range cells {
		cells[i] = strings.ReplaceAll(cell, "|", `\|`)
	}
	return "| " + strings.Join(cells, " | ") + " |\n"
}

func code(text string) string { return "`" + text + "`" }

// settingsSection has a row for each section and key of the example sysop.toml, with the comment above it.
func settingsSection(t *testing.T) string {
	unlisted := map[string]config.Setting{}
	for _, setting := range config.Default().Settings() {
		unlisted[setting.Key] = setting
	}
	text := "## Settings\n\n" +
		"`sysop.toml` is UTF-8, or UTF-16 with a byte-order mark.\n" +
		"Every key is optional. `classic.passes` means `passes` under `[classic]`.\n" +
		"Paths are relative to the file; put a Windows path in single quotes.\n\n" +
		"| Key and default | Meaning |\n|---|---|\n"
	var section string
	var comment []string
	for line := range strings.Lines(config.Example) {
		line = strings.TrimSpace(line)
		if words, isComment := strings.CutPrefix(line, "#"); isComment {
			comment = append(comment, strings.TrimSpace(words))
			continue
		}
		if name, _, isKey := strings.Cut(line, " = "); isKey {
			setting := unlisted[section+name]
			delete(unlisted, setting.Key)
			if setting.Range != "" {
				comment = append(comment, "From "+setting.Range+".")
			}
			text += row(code(setting.Key+" = "+setting.TOML), strings.Join(comment, " "))
		} else if line != "" {
			section = strings.Trim(line, "[]") + "."
			if len(comment) > 0 {
				text += row("**"+line+"**", strings.Join(comment, " "))
			}
		}
		comment = nil
	}
	for key := range unlisted {
		t.Errorf("example.toml lacks %s", key)
	}
	return text
}

func commandsSection() string {
	root := newRootCommand(&program{})
	text := "\n## Commands\n\n" +
		"Flags go before or after the arguments. An error is one line on stderr, with status 1.\n" +
		"A command that asks first needs `--yes` in a script.\n\n" +
		"| Command | Does |\n|---|---|\n" +
		row("any", strings.Join(explainFlags(root), "<br>"))
	for _, cmd := range commandsUnder(root) {
		if cmd.HasSubCommands() && !cmd.HasLocalFlags() {
			continue // a mere heading, such as "league"
		}
		use := strings.TrimPrefix(cmd.Parent().CommandPath()+" "+cmd.Use, "soldoor ")
		for _, name := range commonFlags {
			if cmd.Flags().Lookup(name) != nil {
				use += " [--" + name + "]"
			}
		}
		text += row(code(use), strings.Join(append([]string{cmd.Short}, explainFlags(cmd)...), "<br>"))
	}
	return text
}

// commonFlags mean the same wherever they are, so they are only named.
var commonFlags = []string{"json", "yes"}

func explainFlags(cmd *cobra.Command) (lines []string) {
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		if slices.Contains(commonFlags, f.Name) {
			return
		}
		value, usage := pflag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		lines = append(lines, code(strings.TrimSpace("--"+f.Name+" "+value))+" "+usage)
	})
	return lines
}

// commandsUnder returns those that a sysop is shown, each before its own.
func commandsUnder(parent *cobra.Command) (all []*cobra.Command) {
	for _, cmd := range parent.Commands() {
		if !cmd.Hidden {
			all = append(append(all, cmd), commandsUnder(cmd)...)
		}
	}
	return all
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
