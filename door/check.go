package door

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/dropfile"
)

// Check tests an installation, creating nothing, and prints the settings in
// force. Given a drop file or its folder, or $BBSDEV_DRP, it also prints how that
// reads, and as JSON only that. Warnings are of what is allowed but probably not
// meant.
func Check(w io.Writer, opts Options, dropFile string, format Format) (warnings []string, err error) {
	cfg, err := config.Load(opts.ConfigFile, opts.DataDir)
	if err != nil {
		return nil, err
	}
	deals, err := cfg.DealFile.Check()
	if err != nil {
		return nil, err
	}
	warnings = cfg.Warnings()
	dataErr := checkDataFolder(cfg.Data)
	if err := checkFolder(cfg.Bulletins.Dir); err != nil && dataErr == nil {
		warnings = append(warnings, fmt.Sprintf("cannot write bulletins to %s (%v); give this user write access to it, or set dir under [bulletins]", cfg.Bulletins.Dir, err))
	}

	var drop *dropfile.File
	if dropFile != "" || os.Getenv("BBSDEV_DRP") != "" {
		file, err := dropfile.Read(dropFile, time.Now())
		if err != nil {
			return warnings, err
		}
		file.Name = doorName(cfg.Door, file)
		drop, warnings = &file, append(warnings, file.Warnings...)
	}
	switch {
	case format == Text:
		if err = printCheck(w, cfg, deals, drop); err == nil && dataErr == nil {
			_, err = fmt.Fprintln(w, "\nNo fault was found.")
		}
	case drop != nil:
		err = printJSON(w, newDropReport(*drop))
	default:
		settings := map[string]json.RawMessage{}
		for _, s := range cfg.Settings() {
			settings[s.Key] = s.JSON
		}
		err = printJSON(w, settingsReport{orNull(cfg.File), settings, append([]string{}, warnings...)})
	}
	return warnings, cmp.Or(dataErr, err)
}

type settingsReport struct {
	File     *string                    `json:"file"`
	Settings map[string]json.RawMessage `json:"settings"`
	Warnings []string                   `json:"warnings"`
}

type dropReport struct {
	Format      string  `json:"format"`
	Name        string  `json:"name"`
	User        *string `json:"user"`
	Node        *string `json:"node"`
	SecondsLeft *int    `json:"seconds_left"`
	ANSI        *bool   `json:"ansi"`
	Rows        *int    `json:"rows"`
}

func newDropReport(drop dropfile.File) dropReport {
	r := dropReport{Format: drop.Format, Name: drop.Name, User: orNull(drop.User), Node: orNull(drop.Node), Rows: orNull(drop.Terminal.Rows)}
	if drop.TimeLeft != nil {
		r.SecondsLeft = new(int(drop.TimeLeft.Seconds()))
	}
	if drop.Terminal.Graphics != line.GraphicsUnknown {
		r.ANSI = new(drop.Terminal.Graphics == line.GraphicsANSI)
	}
	return r
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func orNotGiven[T any](value *T) string {
	if value == nil {
		return "not given"
	}
	return fmt.Sprint(*value)
}

func printCheck(w io.Writer, cfg config.Config, deals int, drop *dropfile.File) error {
	out := columns(w)
	if cfg.File == "" {
		fmt.Fprintln(out, "No sysop.toml was found, so these are the defaults:")
	} else {
		fmt.Fprintf(out, "Settings from %s:\n", cfg.File)
	}
	for _, s := range cfg.Settings() {
		fmt.Fprintf(out, "  %s = %s\n", s.Key, s.TOML)
	}
	if cfg.DealFile != "" {
		fmt.Fprintf(out, "Deals in deal_file: %d\n", deals)
	}
	if drop != nil {
		r := newDropReport(*drop)
		fmt.Fprintf(out, "\nDrop file %s:\n", drop.Path)
		for _, row := range [][2]string{
			{"format", r.Format}, {"name", r.Name}, {"user", orNotGiven(r.User)}, {"node", orNotGiven(r.Node)},
			{"seconds left", orNotGiven(r.SecondsLeft)}, {"ANSI", orNotGiven(r.ANSI)}, {"rows", orNotGiven(r.Rows)},
			{"socket", orNotGiven(orNull(drop.Socket))},
		} {
			fmt.Fprintf(out, "  %s\t%s\n", row[0], row[1])
		}
	}
	return out.Flush()
}
