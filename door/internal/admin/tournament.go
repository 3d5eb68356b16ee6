package admin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/account"
	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/line"
	"soldoor/door/internal/store"
)

// A TournamentPlan is what a sysop asks for. A zero field is the usual choice.
type TournamentPlan struct {
	Name, From, To, Game string
	Draw, Deals          int
}

// A Tournament is one as the sysop is shown it.
type Tournament struct{ event.Tournament }

// Tournaments are those that are open or have lately closed.
type Tournaments []event.Tournament

func (p TournamentPlan) board() (game.Board, error) {
	id := cmp.Or(p.Game, game.Classic.ID)
	i := slices.IndexFunc(game.EventModes, func(m *game.Mode) bool { return m != game.Race && m.Base.ID == account.Fold(id) })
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

// CreateTournament deals a new tournament, and returns it.
func (a *Admin) CreateTournament(ctx context.Context, p TournamentPlan) (Tournament, error) {
	t, deals := store.Tournament{Name: line.CleanName(p.Name)}, cmp.Or(p.Deals, event.UsualDeals)
	current, err := a.Tournaments(ctx)
	switch open := slices.DeleteFunc(current, func(t event.Tournament) bool { return !t.IsOpen() }); {
	case err != nil:
	case t.Name == "" || t.Name != p.Name:
		err = fmt.Errorf("%q cannot be a tournament's name: give one of up to 30 printable characters", p.Name)
	case deals < 1 || deals > event.MostDeals:
		err = fmt.Errorf("a tournament has 1 to %d deals, not %d", event.MostDeals, deals)
	case len(open) >= event.MostOpen:
		err = fmt.Errorf("%d tournaments are open, which is the most: end or cancel one", len(open))
	}
	if err == nil {
		t.Board, err = p.board()
	}
	if err == nil {
		t.First, t.Last, err = p.days(a.Games.Today())
	}
	if err == nil {
		err = a.Events.Create(ctx, t, deals, a.announcement(t.Name, fmt.Sprintf("runs from %s to %s", t.First, t.Last)))
	}
	if errors.Is(err, store.ErrTaken) {
		return Tournament{}, fmt.Errorf("there has been a tournament called %q: choose another name", t.Name)
	} else if err != nil {
		return Tournament{}, err
	}
	a.Log.Info("sysop created a tournament", "name", t.Name)
	return a.Tournament(ctx, t.Name)
}

// announcement returns news of a tournament that takes the place of the last such.
func (a *Admin) announcement(name, words string) game.News {
	return game.News{Time: a.Games.Now(), Kind: "tournament", Topic: "tournament " + name, Text: fmt.Sprintf("The tournament %s %s.", name, words)}
}

// Tournaments first catches up with the calendar.
func (a *Admin) Tournaments(ctx context.Context) (Tournaments, error) {
	if err := errors.Join(a.Events.CatchUp(), a.Events.OpenWeek(ctx)); err != nil {
		return nil, err
	}
	return a.Events.Tournaments()
}

// Tournament finds one by its name, in any case.
func (a *Admin) Tournament(ctx context.Context, name string) (Tournament, error) {
	if _, err := a.Tournaments(ctx); err != nil {
		return Tournament{}, err
	}
	t, err := a.Events.Tournament(name)
	if errors.Is(err, store.ErrNotFound) {
		err = fmt.Errorf("there is no tournament %q: %q shows their names", name, "soldoor tournament list")
	}
	return Tournament{t}, err
}

// CloseTournament ends one now, or cancels it, and returns it as it is left.
func (a *Admin) CloseTournament(ctx context.Context, name string, state store.TournamentState) (Tournament, error) {
	t, err := a.Tournament(ctx, name)
	if err != nil {
		return t, err
	} else if !t.IsOpen() {
		return t, fmt.Errorf("%s is %s already", t.Name, t.State)
	}
	if err := a.Events.Close(t.Tournament.Tournament, state); errors.Is(err, store.ErrStale) {
		return t, errors.New("a player has just begun a deal: give the command again")
	} else if err != nil {
		return t, err
	}
	a.Log.Info("sysop ended a tournament", "name", t.Name, "as", state)
	if t, err = a.Tournament(ctx, name); err == nil && state == store.TournamentClosed && len(t.Standings.Rows) == 0 {
		// No winner is told, so nothing else would correct its announced last day.
		_, err = a.Store.PostNews(a.announcement(t.Name, "has ended, with no entrants"))
	}
	return t, err
}
