package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"soldoor/door/internal/account"
	"soldoor/door/internal/clean"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// A TournamentPlan is what a sysop asks for. A zero field is the usual choice.
type TournamentPlan struct {
	Name        string
	From, To    string // days, such as "2026-12-25"
	Game        string // "classic", "standard" or "vegas"
	Draw, Deals int
}

func (p TournamentPlan) board() (game.Board, error) {
	id := cmp.Or(p.Game, game.Classic.ID)
	i := slices.IndexFunc(game.EventModes, func(m *game.Mode) bool {
		return m != game.Race && m.Base.ID == account.Fold(id)
	})
	if i < 0 {
		return game.Board{}, fmt.Errorf("a tournament cannot be of %q: choose classic, standard or vegas", id)
	}
	mode := game.EventModes[i]
	board := game.Board{Mode: mode, Draw: cmp.Or(p.Draw, mode.Draws[0])}
	if !slices.Contains(mode.Draws, board.Draw) {
		return board, fmt.Errorf("%s has no draw of %d: leave out --draw", mode.Base.Name, board.Draw)
	}
	return board, nil
}

func (p TournamentPlan) days(today game.Day) (first, last game.Day, err error) {
	for _, day := range []string{p.From, p.To} {
		if day != "" && !game.Day(day).Valid() {
			return "", "", fmt.Errorf("%q is not a day: write one like %s", day, today)
		}
	}
	first = cmp.Or(game.Day(p.From), today)
	last = cmp.Or(game.Day(p.To), first.Plus(event.UsualDays-1))
	if last < max(first, today) {
		err = fmt.Errorf("it would end on %s, before it can be played: give a later --to", last)
	}
	return first, last, err
}

// check returns the tournament that a plan describes.
func (p TournamentPlan) check(today game.Day, current []event.Tournament) (t store.Tournament, err error) {
	t.Name = clean.Name(p.Name)
	open := slices.DeleteFunc(current, func(t event.Tournament) bool { return !t.IsOpen() })
	switch {
	case t.Name == "" || t.Name != p.Name:
		return t, fmt.Errorf("%q cannot be a tournament's name: give one of up to 30 printable characters", p.Name)
	case tournamentNumber(t.Name) != 0:
		return t, fmt.Errorf("%s is how a command takes a tournament's number: give it another name", t.Name)
	case p.Deals < 1 || p.Deals > event.MostDeals:
		return t, fmt.Errorf("a tournament has 1 to %d deals, not %d", event.MostDeals, p.Deals)
	case len(open) >= event.MostOpen:
		return t, fmt.Errorf("%d tournaments are open, which is the most: end or cancel one", len(open))
	}
	if t.Board, err = p.board(); err != nil {
		return t, err
	}
	t.First, t.Last, err = p.days(today)
	return t, err
}

// CreateTournament deals a new tournament, and returns it.
func (a *Admin) CreateTournament(ctx context.Context, plan TournamentPlan) (event.Tournament, error) {
	current, err := a.Tournaments(ctx)
	if err != nil {
		return event.Tournament{}, err
	}
	plan.Deals = cmp.Or(plan.Deals, event.UsualDeals)
	t, err := plan.check(a.Clock.Today(), current)
	if err != nil {
		return event.Tournament{}, err
	}
	news := a.announcement(t.Name, fmt.Sprintf("runs from %s to %s", t.First, t.Last))
	err = a.Events.Create(ctx, t, plan.Deals, news)
	if errors.Is(err, store.ErrTaken) {
		return event.Tournament{}, fmt.Errorf("a tournament called %q is open: end it, or choose another name", t.Name)
	}
	if err != nil {
		return event.Tournament{}, err
	}
	a.Log.Info("sysop created a tournament", "name", t.Name)
	return a.Tournament(ctx, t.Name)
}

// announcement returns news of a tournament that takes the place of the last such.
func (a *Admin) announcement(name, words string) game.News {
	return game.News{
		Time:  a.Clock.Now(),
		Kind:  "tournament",
		Topic: "tournament " + name,
		Text:  fmt.Sprintf("The tournament %s %s.", name, words),
	}
}

// Tournaments returns those that are open or have lately closed.
func (a *Admin) Tournaments(ctx context.Context) ([]event.Tournament, error) {
	if err := a.Events.OpenWeek(ctx); err != nil {
		return nil, err
	}
	return a.Events.Tournaments()
}

// AllTournaments returns those that are open, and every one that has closed or been cancelled.
func (a *Admin) AllTournaments(ctx context.Context) ([]event.Tournament, error) {
	if err := a.Events.OpenWeek(ctx); err != nil {
		return nil, err
	}
	return a.Events.AllTournaments()
}

// TournamentReference returns what the operations take for a tournament, whichever its name comes to stand for.
func TournamentReference(t event.Tournament) string { return fmt.Sprint("#", t.ID) }

// tournamentNumber reads "#12", and returns 0 for anything else.
func tournamentNumber(reference string) int64 {
	digits, marked := strings.CutPrefix(reference, "#")
	number, err := strconv.ParseUint(digits, 10, 63)
	if !marked || err != nil {
		return 0
	}
	return int64(number)
}

// Tournament finds the open or else the latest one of a name, in any case, or the one with a number such as "#12".
func (a *Admin) Tournament(ctx context.Context, name string) (event.Tournament, error) {
	if _, err := a.Tournaments(ctx); err != nil {
		return event.Tournament{}, err
	}
	t, err := a.Events.Tournament(name)
	if errors.Is(err, store.ErrNotFound) {
		t, err = a.Events.TournamentByID(tournamentNumber(name))
	}
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no tournament %q: %q shows their names", name, "soldoor tournament list --all")
	}
	return t, err
}

// EndTournament scores the attempts under way and names the winner.
func (a *Admin) EndTournament(ctx context.Context, name string) (event.Tournament, error) {
	t, err := a.closeTournament(ctx, name, store.TournamentClosed)
	if err != nil || len(t.Standings.Winners()) > 0 {
		return t, err
	}
	// No winner is told, so nothing else would correct its announced last day.
	words := "has ended, with no winner"
	if len(t.Standings.Rows) == 0 {
		words = "has ended, with no entrants"
	}
	_, err = a.Store.News.Post(a.announcement(t.Name, words))
	return t, err
}

// CancelTournament ends one with no winner.
func (a *Admin) CancelTournament(ctx context.Context, name string) (event.Tournament, error) {
	return a.closeTournament(ctx, name, store.TournamentCancelled)
}

// closeTournament returns the tournament as it is left.
func (a *Admin) closeTournament(
	ctx context.Context, name string, state store.TournamentState,
) (event.Tournament, error) {
	t, err := a.Tournament(ctx, name)
	if err != nil {
		return t, err
	}
	if !t.IsOpen() {
		return t, fmt.Errorf("%s is %s already", t.Name, t.State)
	}
	err = a.Events.Close(t.Tournament, state)
	if errors.Is(err, store.ErrStale) {
		return t, errors.New("a player has just begun a deal: give the command again")
	}
	if err != nil {
		return t, err
	}
	a.Log.Info("sysop ended a tournament", "name", t.Name, "as", state)
	return a.Events.TournamentByID(t.ID)
}
