package cli

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

var manFolder = flag.String("man", "", "write the man pages to this `folder`, for a release")

// TestManPages makes the pages too. That it is a test keeps a Markdown renderer out
// of the program.
func TestManPages(t *testing.T) {
	root := newRootCommand(&program{})
	root.Long = root.Short + ". The manual is in /usr/share/doc/soldoor/docs, " +
		"and the service's settings are in /etc/soldoor/sysop.toml.\n\n# COMMANDS\n"
	commands := commandsUnder(root)
	for _, cmd := range commands {
		root.Long += fmt.Sprintf("\n**%s %s**\n: %s\n", cmd.Parent().CommandPath(), cmd.Use, cmd.Short)
	}
	pages := map[string][]byte{}
	for _, cmd := range append([]*cobra.Command{root}, commands...) {
		cmd.DisableAutoGenTag = true
		var page bytes.Buffer
		must(t, doc.GenMan(cmd, &doc.GenManHeader{Source: "soldoor", Manual: "Soldoor Manual"}, &page))
		pages[strings.ReplaceAll(cmd.CommandPath(), " ", "-")] = page.Bytes()
	}
	for name, text := range map[string]string{
		"soldoor":               "soldoor players merge FROM INTO",
		"soldoor-backup":        "keep",
		"soldoor-players-merge": "yes",
	} {
		if !bytes.Contains(pages[name], []byte(text)) {
			t.Errorf("%s lacks %q:\n%s", name, text, pages[name])
		}
	}
	if *manFolder == "" {
		return
	}
	must(t, os.MkdirAll(*manFolder, 0o755))
	for name, page := range pages {
		var packed bytes.Buffer
		w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // as Debian asks
		_, _ = w.Write(page)
		must(t, w.Close())
		must(t, os.WriteFile(filepath.Join(*manFolder, name+".1.gz"), packed.Bytes(), 0o644))
	}
}
