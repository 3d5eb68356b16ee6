package door

import (
	"context"
	"fmt"
	"io"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
)

// A Format is how a report is printed.
type Format int

// Text is for people, and its wording may change. JSON keeps its keys.
const (
	Text Format = iota
	JSON
)

func (f Format) print(w io.Writer, report admin.Report) error {
	if f == JSON {
		return report.PrintJSON(w)
	}
	return report.PrintText(w)
}

// Scores prints the top of every board, and rewrites the bulletins.
func (d *Door) Scores(w io.Writer, format Format) error {
	return d.ScoresOfDay(w, format, string(d.admin.Games.Today()))
}

// ScoresOfDay is like Scores, but with the daily challenge of a day such as
// "2026-12-25" in place of today's.
func (d *Door) ScoresOfDay(w io.Writer, format Format, day string) error {
	if !game.Day(day).Valid() {
		return fmt.Errorf("%q is not a day: write one as %s", day, d.admin.Games.Today())
	}
	scores, err := d.admin.Scores(game.Day(day))
	if err == nil {
		err = format.print(w, scores)
	}
	if err != nil {
		return err
	}
	return d.admin.Bulletins.Write()
}

// Replay prints the finished game with a number that [Player.Show] lists.
func (d *Door) Replay(w io.Writer, result int64, format Format) error {
	replay, err := d.admin.Replay(result)
	if err != nil {
		return err
	}
	return format.print(w, replay)
}

// RemoveResult strikes the result with a number that [Player.Show] lists from
// the boards and its player's statistics, and tells w which it was. Prizes stay.
func (d *Door) RemoveResult(w io.Writer, number int64) error {
	return d.RemoveResultAndPrize(w, number, func(string) bool { return false })
}

// RemoveResultAndPrize is like RemoveResult, but if the result paid a prize it first
// calls takeBack with that in words. What the player has spent is not taken back.
func (d *Door) RemoveResultAndPrize(w io.Writer, number int64, takeBack func(prize string) bool) error {
	removed, err := d.admin.RemoveResult(number, takeBack)
	if removed.ID != 0 {
		admin.PrintRemoved(w, removed)
	}
	return err
}

// ListPlayers prints a line for each player, oldest first.
func (d *Door) ListPlayers(w io.Writer) error {
	roster, err := d.admin.Roster()
	if err != nil {
		return err
	}
	return roster.PrintText(w)
}

// A Player is someone for the sysop to look after, on line or not. It is for one
// goroutine at a time.
type Player struct{ player *admin.Player }

// Player finds a player by name, in any case, or by number. "#12" is always a
// number. If several fit, the error lists them.
func (d *Door) Player(nameOrNumber string) (*Player, error) {
	found, err := d.admin.Player(nameOrNumber)
	if err != nil {
		return nil, err
	}
	return &Player{found}, nil
}

// String returns the name, the number and the way in, such as "Ace (#3, password)".
func (p *Player) String() string { return p.player.String() }

// Show prints the player's record and statistics, and as many of their latest
// results as asked, with the numbers that [Door.RemoveResult] takes.
func (p *Player) Show(w io.Writer, results int) error {
	history, err := p.player.History(max(0, results))
	if err != nil {
		return err
	}
	return history.PrintText(w)
}

// Grant adds free Classic games and hints to those that the player has.
func (p *Player) Grant(freeGames, hints int) error { return p.player.Grant(freeGames, hints) }

// Rename changes the name that is shown, and a password account's handle with it.
// Any other player is still found by the name that their BBS gives.
func (p *Player) Rename(name string) error { return p.player.Rename(name) }

// HasPassword reports whether the player signs in, rather than being named by a BBS.
func (p *Player) HasPassword() bool { return p.player.HasPassword() }

// SetPassword replaces the password of a player who has one, and ends their calls.
func (p *Player) SetPassword(password string) error {
	return p.player.SetPassword(context.Background(), password)
}

// SetBanned shuts the player out and takes them off the boards, or undoes both.
func (p *Player) SetBanned(banned bool) error { return p.player.SetBanned(banned) }

// MergeInto gives another player all that this one has, and this one's way in.
// It tells w what will come of that, and then calls confirm, unless it is nil; an
// error from confirm is returned, with nothing changed.
func (p *Player) MergeInto(w io.Writer, into *Player, confirm func() error) error {
	plan, err := p.player.PlanMerge(into.player)
	if err == nil {
		err = plan.PrintText(w)
	}
	if err == nil && confirm != nil {
		err = confirm()
	}
	if err != nil {
		return err
	}
	return p.player.Merge(into.player)
}

// Delete removes the player for good, with their games and results.
func (p *Player) Delete() error { return p.player.Delete() }
