package newspage

import (
	"fmt"

	"soldoor/door/internal/news"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// Help explains the news.
func Help(v *screen.Visit) view.Lines {
	lines := view.Lines{
		view.Plain("The menu shows what has happened since your last call. " +
			"Your own affairs come first, and nobody else sees them: " +
			"who has passed you on a board, a challenge, a race's result. " +
			"Then come the sysop's posts, records, champions and tournament winners."),
		view.Blank,
		view.Key("N").Plain(fmt.Sprintf(" on the menu has the rest, and who is on now. News is kept for %d days.",
			news.DaysKept)),
	}
	if daily := v.Config().Daily; !daily.Enabled || !daily.Remarks {
		return lines
	}
	remarks := view.Plain("When you have won the Daily, ").Key("R").
		Plain(" on its recap leaves a remark on the wall and in the news: ").
		Plain(fmt.Sprintf("one line a day, of up to %d characters. ", news.LongestRemark)).
		Plain("It cannot be changed, but the sysop can take it down.")
	return append(lines, view.Blank, remarks)
}

// A helpScreen has that page alone, and any key leaves it.
type helpScreen struct{ news *newsScreen }

func (helpScreen) Commands() []view.Command {
	otherKey := view.Command{Name: "other-key", Keys: view.AnyKey, Cursor: true, Unlisted: true}
	return []view.Command{screen.BackCommand("back", ""), otherKey}
}

func (h helpScreen) Do(view.Input) screen.Step { return screen.Go(h.news) }

func (h helpScreen) View() view.View {
	return view.View{Title: view.Plain("Help: News"), Body: view.NewPage(Help(h.news.visit))}
}
