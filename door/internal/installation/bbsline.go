package installation

import (
	"context"
	"io"
	"sync"
	"time"

	"soldoor/door/internal/backup"
	"soldoor/door/internal/config"
	"soldoor/door/internal/line"
	"soldoor/door/internal/line/dropfile"
	"soldoor/door/internal/line/host"
)

// dotEvery is how often a waiting caller gets a sign of life.
const dotEvery = 2 * time.Second

// A bbsLine is the line to a BBS's caller. It is opened once, when it is first needed:
// a BBS waits for only one connection.
type bbsLine struct {
	launch Launch
	begun  time.Time

	// These are set by open.
	drop    dropfile.File
	watched *watchedLine
	line    line.Line
}

func (b *bbsLine) open() (err error) {
	if b.line != nil {
		return nil
	}
	if b.drop, err = dropfile.Read(b.launch.DropFile, b.begun); err != nil {
		return err
	}
	return b.connect()
}

// connect works without a drop file too, when the flags choose the line.
func (b *bbsLine) connect() error {
	l, err := host.Open(host.Options{
		Stdio: b.launch.Stdio, Socket: b.launch.Socket, Connect: b.launch.Connect,
		Telnet: b.launch.Telnet || b.drop.RawTelnet, Offered: b.drop.Socket, Terminal: b.drop.Terminal,
	})
	if err != nil {
		return err
	}
	b.watched = &watchedLine{Line: l, onHangUp: b.launch.OnHangUp}
	b.line = b.watched
	return nil
}

// awaitUpgrade keeps the caller company while the database is upgraded.
func (b *bbsLine) awaitUpgrade(ctx context.Context, cfg *config.Config, opts Options) error {
	if err := b.open(); err != nil {
		return err
	}
	b.line = line.ReadAhead(b.line)
	// A write that fails is a hang-up, which the line itself reports.
	_, _ = io.WriteString(b.line, "\r\n"+upgradingWords+"\r\n")
	defer b.showDots()()
	if ended := backup.UpgradeJob.HandOver(opts.Program, cfg); ended != nil {
		select {
		case <-ended:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	// After a job that has failed, this meets the same fault and can report it.
	return opts.upgrade(ctx, cfg)
}

func (b *bbsLine) showDots() (stop func()) {
	done := make(chan struct{})
	var showing sync.WaitGroup
	showing.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(dotEvery):
				_, _ = io.WriteString(b.line, ".")
			}
		}
	})
	return func() {
		close(done)
		showing.Wait()
	}
}
