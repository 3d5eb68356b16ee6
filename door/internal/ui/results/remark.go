package results

import (
	"fmt"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/news"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func askRemark(v *screen.Visit, finish game.Result) screen.Step {
	if err := v.News.MayRemark(finish); err != nil {
		return screen.Fail(err)
	}
	const intro = "One line of up to %d characters, for the wall and the news. It cannot be changed."
	form := &screen.Form{
		Form:   view.Form{Label: "Remark", Limit: news.LongestRemark, Counted: true},
		Title:  dailyTitle,
		Intro:  view.Lines{view.Plain(fmt.Sprintf(intro, news.LongestRemark))},
		Cancel: func() screen.Step { return OpenRecap(v, finish.Day) },
	}
	form.Done = func(text string) screen.Step {
		if strings.TrimSpace(text) == "" {
			return form.Cancel()
		}
		if err := v.News.Remark(finish, text); err != nil {
			form.Text = text
			return screen.Fail(err)
		}
		v.Player.Log.Info("remark", "text", news.CleanRemark(text))
		return OpenRecap(v, finish.Day).Saying("Your remark is on the wall.")
	}
	return screen.Go(form)
}
