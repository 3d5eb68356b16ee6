package installation

import (
	"context"
	"io"
	"log/slog"
	"path/filepath"
	"time"

	"soldoor/door/internal/config"
	"soldoor/door/internal/line/dropfile"
	"soldoor/door/internal/server"
)

const (
	apology = "\r\nThe game cannot start. Please tell the sysop, who will find the cause\r\n" +
		"in " + server.LogName + " or with \"soldoor check\".\r\n"
	// A BBS clears the screen as soon as its door has ended.
	apologyTime = 2 * time.Second
)

// RunBBS is the whole life of a door: [Open], one call and [Installation.Close].
// Most BBSes show a door's stderr to nobody, so a fault in Open is also logged,
// and the caller is told that there was one.
func RunBBS(ctx context.Context, opts Options, launch Launch) error {
	caller := &bbsLine{launch: launch, begun: time.Now()}
	opts.Progress = nil // some hosts show stderr to the caller
	in, err := open(opts, ForCalls, func(cfg *config.Config) error { return caller.awaitUpgrade(ctx, cfg, opts) })
	switch {
	case err != nil && ctx.Err() != nil && caller.line != nil:
		return caller.line.Close() // the call has ended before the upgrade
	case err != nil:
		logOpenFault(opts, err)
		caller.apologize(ctx)
		return err
	}
	if err := in.serveBBS(ctx, caller); err != nil {
		in.Close()
		return err
	}
	return in.Close()
}

// logOpenFault writes beside sysop.toml if the data folder will not do.
func logOpenFault(opts Options, cause error) {
	cfg, _ := config.Load(opts.ConfigFile, opts.DataDir) // a faulty file still gives its folders
	file, err := server.OpenLog(cfg.Data, opts.Log)
	if err != nil && cfg.File != "" {
		file, err = server.OpenLog(filepath.Dir(cfg.File), opts.Log)
	}
	if err == nil {
		defer file.Close()
		slog.New(slog.NewTextHandler(file, nil)).Error("door did not start", "cause", cause)
	}
}

// apologize keeps the cause from the caller: it may quote the daily seed.
func (b *bbsLine) apologize(ctx context.Context) {
	if b.line == nil {
		b.drop, _ = dropfile.Read(b.launch.DropFile, b.begun)
		if b.connect() != nil {
			return
		}
	}
	defer b.line.Close()
	if _, err := io.WriteString(b.line, apology); err == nil {
		select {
		case <-ctx.Done():
		case <-time.After(apologyTime):
		}
	}
}
