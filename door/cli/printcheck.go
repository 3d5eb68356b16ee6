package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/dropfile"
)

type settingsReport struct {
	File             *string                    `json:"file"`
	Settings         map[string]json.RawMessage `json:"settings"`
	Warnings         []string                   `json:"warnings"`
	LastBackup       *time.Time                 `json:"last_backup"`
	CertificateUntil *time.Time                 `json:"certificate_until"`
}

type dropReport struct {
	Format      string  `json:"format"`
	Name        string  `json:"name"`
	User        *string `json:"user"`
	Node        *string `json:"node"`
	Level       *int    `json:"level"`
	SecondsLeft *int    `json:"seconds_left"`
	ANSI        *bool   `json:"ansi"`
	Rows        *int    `json:"rows"`
}

func newDropReport(drop dropfile.File) dropReport {
	r := dropReport{
		Format: drop.Format,
		Name:   drop.Name,
		User:   orNull(drop.User),
		Node:   orNull(drop.Node),
		Level:  orNull(drop.Level),
		Rows:   orNull(drop.Terminal.Rows),
	}
	if drop.TimeLeft != nil {
		r.SecondsLeft = new(int(drop.TimeLeft.Seconds()))
	}
	if drop.Terminal.Graphics != line.GraphicsUnknown {
		r.ANSI = new(drop.Terminal.Graphics == line.GraphicsANSI)
	}
	return r
}

func orNotGiven[T string | int | bool](value *T) string {
	if value == nil {
		return "not given"
	}
	return fmt.Sprint(*value)
}

// printCheckupJSON prints how the drop file reads, or without one the settings.
func printCheckupJSON(w io.Writer, c admin.Checkup) error {
	if c.Drop != nil {
		return printJSON(w, newDropReport(*c.Drop))
	}
	settings := map[string]json.RawMessage{}
	for _, s := range c.Config.Settings() {
		settings[s.Key] = s.JSON
	}
	report := settingsReport{
		File:       orNull(c.Config.File),
		Settings:   settings,
		Warnings:   append([]string{}, c.Warnings...),
		LastBackup: orNull(c.Backups.Made),
	}
	if c.Certificate != nil {
		report.CertificateUntil = &c.Certificate.NotAfter
	}
	return printJSON(w, report)
}

// printCheckup prints all but the warnings and the fault.
func printCheckup(w io.Writer, c admin.Checkup) error {
	out, cfg, drop := columns(w), c.Config, c.Drop
	if cfg.File == "" {
		fmt.Fprintln(out, "No sysop.toml was found, so these are the defaults:")
	} else {
		fmt.Fprintf(out, "Settings from %s:\n", cfg.File)
	}
	for _, s := range cfg.Settings() {
		fmt.Fprintf(out, "  %s = %s\n", s.Key, s.TOML)
	}
	if cfg.DealFile != "" {
		fmt.Fprintf(out, "Deals in deal_file: %d\n", c.Deals)
	}
	printWeb(out, c)
	printLastBackup(out, c.Backups, cfg.Backup.Keep, cfg.Location)
	if drop != nil {
		printDrop(out, *drop)
	}
	if c.DataFault == nil {
		fmt.Fprintln(out, "\nNo fault was found.")
	}
	return out.Flush()
}

func printWeb(w io.Writer, c admin.Checkup) {
	web := c.Config.Web
	if page := web.PublicURL(); page != "" {
		fmt.Fprintf(w, "The page's address: %s\n", page)
	}
	if c.Certificate != nil {
		names := clean.ForLog(strings.Join(c.Certificate.DNSNames, ", "))
		fmt.Fprintf(w, "Certificate: until %s, for %s\n", c.Certificate.NotAfter.Format(time.DateOnly), names)
	} else if web.Domain != "" {
		fmt.Fprintf(w, "Certificate: none was found; serve gets one for %s\n", web.Domain)
	}
}

func printDrop(w io.Writer, drop dropfile.File) {
	r := newDropReport(drop)
	fmt.Fprintf(w, "\nDrop file %s:\n", drop.Path)
	row := func(label, value string) { fmt.Fprintf(w, "  %s\t%s\n", label, value) }
	row("format", r.Format)
	row("name", r.Name)
	row("user", orNotGiven(r.User))
	row("node", orNotGiven(r.Node))
	row("level", orNotGiven(r.Level))
	row("seconds left", orNotGiven(r.SecondsLeft))
	row("ANSI", orNotGiven(r.ANSI))
	row("rows", orNotGiven(r.Rows))
	row("socket", orNotGiven(orNull(drop.Socket)))
}
