package door

import (
	"context"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/store"
)

// A TournamentPlan describes a new tournament. Only the name is needed.
type TournamentPlan struct {
	Name     string
	From, To string // such as "2026-12-25"; from today, for seven days
	Game     string // "classic", "standard" or "vegas"; the first
	Draw     int    // the game's own
	Deals    int    // six
}

// CreateTournament deals a tournament, and tells w of it.
func (d *Door) CreateTournament(ctx context.Context, w io.Writer, plan TournamentPlan) error {
	return Text.printer(w)(d.admin.CreateTournament(ctx, admin.TournamentPlan(plan)))
}

// Tournaments prints those that are open, and the last few that have closed.
func (d *Door) Tournaments(ctx context.Context, w io.Writer, format Format) error {
	return format.printer(w)(d.admin.Tournaments(ctx))
}

// Tournament prints one with its standings.
func (d *Door) Tournament(ctx context.Context, w io.Writer, name string, format Format) error {
	return format.printer(w)(d.admin.Tournament(ctx, name))
}

// EndTournament scores the attempts under way, names the winner, and tells w.
func (d *Door) EndTournament(ctx context.Context, w io.Writer, name string) error {
	return Text.printer(w)(d.admin.CloseTournament(ctx, name, store.TournamentClosed))
}

// CancelTournament ends one with no winner, and tells w.
func (d *Door) CancelTournament(ctx context.Context, w io.Writer, name string) error {
	return Text.printer(w)(d.admin.CloseTournament(ctx, name, store.TournamentCancelled))
}

// printer returns what prints an operation's report, unless that has failed.
func (f Format) printer(w io.Writer) func(admin.Report, error) error {
	return func(report admin.Report, err error) error {
		if err != nil {
			return err
		}
		return f.print(w, report)
	}
}
