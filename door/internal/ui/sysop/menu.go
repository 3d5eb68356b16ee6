package sysop

import (
	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func (d desk) openMenu() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		// After a fault the menu must still open, since it leads to the check and the log.
		callers, err := a.Who()
		s := &sheet{title: "Sysop", back: d.visit.ToMenu}
		if d.visit.Caller.AtShell {
			s.leaving = "quit"
			s.back = func() screen.Step { return screen.Step{Request: screen.Request{Farewell: "Goodbye."}} }
		}
		s.offer('W', "Who is on", "Say something to all, or end a call.", d.openCallers).
			State = view.Plain(game.Plural(len(callers.Calls), "call", "calls"))
		s.offer('P', "Players", "Find one, to give a prize, rename, ban, merge or delete.", d.openPlayers)
		s.offer('R', "Results", "The latest games, to watch or to strike.", d.openResults)
		s.offer('N', "News and remarks", "Post an item, or take one down.", d.openNews)
		s.offer('T', "Tournaments", "Create, end or cancel one.", d.openTournaments)
		s.offer('S', "New season", "Empty the boards, at the end of a trial or a year.", d.openSeason)
		s.offer('L', "League", "How this BBS stands with its league.", d.openLeague).
			State = view.Plain(d.visit.LeagueName())
		s.offer('B', "Backups", "The last daily copy, or one now.", d.openBackups).StartsGroup = true
		s.offer('K', "Check", "Look for faults in the settings and the database.", d.openCheck)
		s.offer('G', "Log", "Its latest entries.", d.openLog)
		if callers.Closed == "" {
			s.offer('C', "Close the game", "Turn away all but sysops.", d.askClosingWords)
		} else {
			s.offer('O', "Open the game", "Callers are told: "+callers.Closed, d.reopen).State = view.Alarm("Closed")
		}
		return screen.Go(s), err
	})
}

func (d desk) askClosingWords() screen.Step {
	f := form("Close the game", "Words", admin.LongestLine, d.openMenu, nil)
	f.Counted = true
	f.Intro = view.Lines{view.Plain("What callers are told, or nothing for: ").Strong(admin.DefaultClosing)}
	f.Done = func(words string) screen.Step {
		return d.ask("Close, and end the others' calls in a minute?", func(a *admin.Admin) (screen.Step, error) {
			_, err := a.Close(words)
			return thenTo(d.openMenu, "", err)
		})
	}
	return screen.Go(f)
}

func (d desk) reopen() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		return thenTo(d.openMenu, "The game is open.", a.Open())
	})
}
