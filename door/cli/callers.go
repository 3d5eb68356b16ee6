package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"soldoor/door/internal/installation"
	"soldoor/door/internal/session"

	"github.com/spf13/cobra"
)

func newServeCommand(p *program) *cobra.Command {
	var addresses installation.Addresses
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Answer telnet, and browsers, SSH and RLogin where they are configured",
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), stopSignals()...)
			defer stop()
			// A log pipe that closes is no reason to drop every caller. Ignore would pass to children.
			signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
			p.options.Log = cmd.ErrOrStderr()
			return installation.RunServer(ctx, p.options, addresses)
		},
	}
	cmd.Flags().StringVar(&addresses.Telnet, "listen", "", "answer telnet on `ADDR` (default 127.0.0.1:2323)")
	cmd.Flags().StringVar(&addresses.Web, "web", "", "answer browsers on `ADDR`, such as 127.0.0.1:8023")
	return cmd
}

// stopSignals leaves out a hang-up under nohup, since asking for it would undo that.
func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func newDoorCommand(p *program) *cobra.Command {
	var launch installation.Launch
	cmd := &cobra.Command{
		Use:   "door [PATH]",
		Short: "Serve one caller for a BBS; PATH is a drop file or its folder",
		Args:  takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 {
				launch.DropFile = args[0]
			}
			lineDead := make(chan struct{})
			launch.OnHangUp = func() { close(lineDead) }
			return oneCall(cmd.Context(), lineDead, func(ctx context.Context) error {
				return installation.RunBBS(ctx, p.options, launch)
			})
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&launch.Stdio, "stdio", false, "use standard input and output, whatever the drop file says")
	flags.IntVar(&launch.Socket, "socket", 0, "use the inherited socket with handle `N`")
	flags.StringVar(&launch.Connect, "connect", "", "connect back to the BBS at `ADDR`, or at a port on 127.0.0.1")
	flags.BoolVar(&launch.Telnet, "telnet", false, "the line is the caller's raw telnet")
	return cmd
}

func newPlayCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "play",
		Short: "Play on this terminal",
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return oneCall(cmd.Context(), nil, func(ctx context.Context) error {
				return p.with(installation.ForCalls, func(in *installation.Installation) error { return in.Play(ctx) })
			})
		},
	}
}

func newAdminCommand(p *program) *cobra.Command {
	return &cobra.Command{
		Use:   "admin",
		Short: "Open the sysop's menu on this terminal",
		Args:  takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return oneCall(cmd.Context(), nil, func(ctx context.Context) error {
				return p.with(installation.ForFirstChore, func(in *installation.Installation) error {
					return in.Administer(ctx)
				})
			})
		},
	}
}

// exitLimit is how long after a hang-up the process may live. Only a locked
// database takes that long, and every move was saved when it was made.
const exitLimit = 800 * time.Millisecond

// oneCall serves a single caller, and takes any signal for the end of the call.
func oneCall(ctx context.Context, lineDead <-chan struct{}, serve func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE, syscall.SIGQUIT)
	defer signal.Stop(signals)

	done := make(chan error, 1)
	go func() { done <- serve(ctx) }()
	select {
	case err := <-done:
		return err
	case <-lineDead:
		// The call ends by itself, once it has played the keys that came first.
	case s := <-signals:
		if s == syscall.SIGHUP || s == syscall.SIGPIPE {
			cancel(session.ErrHungUp)
		} else {
			cancel(errors.New(s.String()))
		}
	}
	select {
	case err := <-done:
		return err
	case <-time.After(exitLimit):
		return nil
	}
}
