// Package profile is the screen about one player, to which any row of any ranking leads.
package profile

import (
	"fmt"
	"strconv"

	"soldoor/door/internal/event"
	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/events"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const recentGames = 5

var challenge = view.Command{Name: "challenge", Keys: "R", Label: "race them", Button: "challenge to a race"}

type profileScreen struct {
	visit     *screen.Visit
	back      screen.Screen
	record    event.Record
	career    play.Career
	selection screen.Selection
}

func open(v *screen.Visit, player game.PlayerID, back screen.Screen) screen.Step {
	record, err := v.Events.RecordOf(v.Player, player)
	if err != nil {
		return screen.Fail(err)
	}
	career, err := v.Games.Career(player, recentGames)
	if err != nil {
		return screen.Fail(err)
	}
	return screen.Go(&profileScreen{visit: v, back: back, record: record, career: career})
}

func (s *profileScreen) name() view.Text { return view.Text{view.Name(s.record.Name, s.record.ID)} }

func (s *profileScreen) isOwn() bool { return s.record.ID == s.visit.Player.ID }

func (s *profileScreen) games() []screen.Choice {
	choices := make([]screen.Choice, len(s.career.Recent))
	for i, result := range s.career.Recent {
		points := view.Plain(result.Board.Mode.Points(result.Score))
		if result.Won {
			points = view.Good("won " + points.String())
		}
		name := view.Plain(string(result.Day) + " " + result.Board.ShortName())
		about := fmt.Sprintf("Watch this game: %s in %s.",
			game.Plural(result.Moves, "move", "moves"), game.Minutes(result.Seconds))
		watch := func() screen.Step { return replay.WatchResult(s.visit, result.ID, s) }
		choices[i] = screen.NewChoice('A'+rune(i), name, about, watch).Showing(points)
	}
	return choices
}

func (s *profileScreen) Commands() []view.Command {
	var commands []view.Command
	if !s.isOwn() && s.visit.Config().Race.Enabled {
		commands = append(commands, challenge.AsPrimary().OffIf(!s.record.TakesChallenges))
	}
	commands = append(commands, screen.BackCommand("back", ""))
	if len(s.career.Recent) == 0 {
		return commands
	}
	return screen.MenuCommands(s.games(), screen.ChooseSelected.Labelled("watch"), commands...)
}

func (s *profileScreen) Do(in view.Input) screen.Step {
	switch in.Command {
	case view.Back:
		return screen.Go(s.back)
	case challenge.Name:
		again := func(v *screen.Visit) screen.Step { return open(v, s.record.ID, s.back) }
		return events.Challenge(s.visit, s.record.ID, events.Exit{Label: "profile", Go: again})
	}
	return s.selection.Do(s.games(), in)
}

func (s *profileScreen) View() view.View {
	page := view.NewPage(view.Beside{s.places(), view.Stack{s.races(), s.streaks()}})
	if len(s.career.Recent) > 0 {
		page.Blocks = append(page.Blocks, view.Heading("Recent games"), s.selection.Menu(s.games()))
	}
	return view.View{Title: s.name(), Body: page}
}

func (s *profileScreen) places() view.Block {
	places := view.Facts{Title: "Places this month"}
	for _, b := range s.career.Boards {
		if b.ThisMonth > 0 || b.AllTime > 0 {
			both := place(b.ThisMonth) + " (all time " + place(b.AllTime) + ")"
			places.Rows = append(places.Rows, view.NewPair(b.Board.ShortName(), both))
		}
	}
	if places.Rows == nil {
		return view.Lines{view.Heading("Places"), view.Plain("None yet.")}
	}
	return places
}

// place returns words such as "21st".
func place(n int) string {
	ending := "th"
	switch {
	case n == 0:
		return "none"
	case n%100/10 != 1 && n%10 >= 1 && n%10 <= 3:
		ending = [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return game.Thousands(n) + ending
}

func (s *profileScreen) races() view.Block {
	if !s.visit.Config().Race.Enabled {
		return view.Stack{}
	}
	races := view.Facts{Title: "Races", Rows: []view.Pair{
		view.NewPair("Rating", s.record.RatingFigure().String()),
		view.NewPair("Rated races", game.Thousands(s.record.Races)),
	}}
	if s.isOwn() || s.visit.Player.IsGuest() {
		return races
	}
	mine := s.record.Mine
	against := fmt.Sprintf("won %d, lost %d", mine.Lost, mine.Won)
	if mine.Tied > 0 {
		against += ", tied " + strconv.Itoa(mine.Tied)
	}
	races.Rows = append(races.Rows, view.NewPair("Against you", against))
	return races
}

func (s *profileScreen) streaks() view.Block {
	streaks := view.Facts{Title: "Winning streaks"}
	if days := s.career.DaysInARow; days > 0 {
		streaks.Rows = append(streaks.Rows, view.NewPair("Daily", game.Plural(days, "day", "days")))
	}
	for _, b := range s.career.Boards {
		if b.BestStreak > 0 && !b.Board.Mode.Daily {
			run := fmt.Sprintf("%d, best %d", b.Streak, b.BestStreak)
			streaks.Rows = append(streaks.Rows, view.NewPair(b.Board.ShortName(), run))
		}
	}
	if streaks.Rows == nil {
		return view.Lines{view.Heading(streaks.Title), view.Plain("None yet.")}
	}
	return streaks
}
