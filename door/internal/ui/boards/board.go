package boards

import (
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/replay"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

const recentGames = 14

var watchMine = view.Command{Name: "mine", Keys: "G", Label: "mine", Button: "watch my games"}

// A boardScreen shows one board, over the player's own statistics.
type boardScreen struct {
	sheet
	statistics game.Statistics
	recent     []game.Result // the latest first
}

// Open goes to the boards, at one of them.
func Open(v *screen.Visit, first game.Board) screen.Step {
	b := &boardScreen{sheet: newSheet(v)}
	return screen.Go(b).With(b.load(max(0, slices.Index(b.boards, first))))
}

func (b *boardScreen) board() game.Board { return b.boards[b.tabs.Selected] }

func (b *boardScreen) load(tab int) (err error) {
	b.tabs.Selected = tab
	b.lists = listsOf(b.visit, b.board())
	b.statistics, b.recent = game.Statistics{}, nil
	if err = b.show(0); err != nil {
		return err
	}
	b.statistics, b.recent, err = b.visit.Player.Statistics(b.board(), recentGames)
	return err
}

func listsOf(v *screen.Visit, board game.Board) (lists []list) {
	player, today := v.Player, v.Today()
	day := func(name, title string, day game.Day) list {
		return list{name: name, read: func(skipped int) (game.Ranking, error) {
			return player.DayPage(title, day, skipped, pageRows)
		}}
	}
	standings := func(name string, period game.Period) list {
		return list{name: name, read: func(skipped int) (game.Ranking, error) {
			return player.StandingsPage(board, period, skipped, pageRows)
		}}
	}
	champions := list{name: "champions", read: func(skipped int) (game.Ranking, error) {
		return player.ChampionsPage(board, skipped, pageRows)
	}}
	if board.Mode.Daily {
		lists = append(lists, day("today", "Today", today), day("yesterday", "Yesterday", today.Plus(-1)))
	}
	return append(lists, standings("this month", today.Month()), standings("all time", game.AllTime), champions)
}

func (b *boardScreen) Commands() []view.Command { return b.commands(true, watchMine) }

func (b *boardScreen) Do(in view.Input) screen.Step {
	b.pointAt(in.Row)
	tab, chosen := b.chosenTab(in)
	switch {
	case chosen && tab == b.leagueTab():
		return OpenLeague(b.visit, game.LeagueDaily)
	case chosen:
		return screen.Fail(b.load(tab))
	case in.Command == watch.Name:
		return b.watch()
	case in.Command == watchMine.Name:
		return b.offerOwnGames()
	}
	return b.do(in)
}

func (b *boardScreen) watch() screen.Step {
	if len(b.page.Rows) == 0 {
		return screen.Say(noGameToWatch)
	}
	return replay.WatchResult(b.visit, b.page.Rows[b.row].Result, b)
}

func (b *boardScreen) offerOwnGames() screen.Step {
	v, board := b.visit, b.board()
	_, results, err := v.Player.Statistics(board, recentGames)
	if err != nil || len(results) == 0 {
		return screen.Say("You have no game on this board to watch.").With(err)
	}
	games := &screen.Picker{Title: view.Plain("Your games: " + board.Name()), Back: b}
	for _, result := range results {
		points := view.Plain(board.Mode.Points(result.Score))
		if result.Won {
			points = view.Good("won " + points.String())
		}
		about := fmt.Sprintf("%s in %s.", game.Plural(result.Moves, "move", "moves"), game.Minutes(result.Seconds))
		games.Add(view.Plain(string(result.Day)), points, about, func() screen.Step {
			kept, err := v.Player.Kept(result.ID)
			if err != nil {
				return screen.Fail(err)
			}
			return replay.Watch(v, replay.YourGame, kept, games)
		})
	}
	return games.Open()
}

func (b *boardScreen) View() view.View {
	return view.View{
		Bookmark: view.Bookmark(screen.BoardsBookmark, b.board().ID()),
		Title:    view.Plain("Boards: " + b.board().Name()),
		Body: view.NewPage(
			b.tabs,
			view.Beside{b.ranking(), explainPlace(b.page)},
			view.Beside{b.ownStatistics(), b.chart()},
		),
	}
}

func (b *boardScreen) ownStatistics() view.Block {
	const title = "Your games"
	s, fastest := b.statistics, "none yet"
	switch {
	case b.visit.Player.IsGuest():
		return view.Lines{view.Heading(title), view.Plain("A guest's games are not recorded.")}
	case s.Played == 0:
		return view.Lines{view.Heading(title), view.Plain("None yet.")}
	case s.Won > 0:
		fastest = game.Minutes(s.Fastest)
	}
	return view.Facts{Title: title, Rows: []view.Pair{
		view.NewPair("Played", game.Thousands(s.Played)),
		view.NewPair("Won", fmt.Sprintf("%s (%d%%)", game.Thousands(s.Won), 100*s.Won/s.Played)),
		view.NewPair("Streak", fmt.Sprintf("%d, best %d", s.Streak, s.BestStreak)),
		view.NewPair("Best score", b.board().Mode.Points(s.BestScore)),
		view.NewPair("Fastest win", fastest),
	}}
}

func (b *boardScreen) chart() view.Chart {
	chart := view.Chart{Mode: b.board().Mode}
	for _, result := range slices.Backward(b.recent) {
		if result.Moves > 0 {
			chart.Games = append(chart.Games, view.ChartedGame{Score: result.Score, Won: result.Won})
		}
	}
	return chart
}
