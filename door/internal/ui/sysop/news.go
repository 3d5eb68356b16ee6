package sysop

import (
	"slices"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/game"
	"soldoor/door/internal/news"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

func (d desk) openNews() screen.Step {
	return d.with(func(a *admin.Admin) (screen.Step, error) {
		items, err := a.NewsAfter(0)
		l := d.newList("News and remarks", d.openMenu)
		l.offer("Post an item", "Every player sees it at their next call.", d.askPost)
		again := l.again(d.openNews)
		for _, item := range slices.Backward(items) {
			text := view.News(item, view.PlainTone, view.StrongTone)
			day := view.Aside(item.Time.Format("Jan _2"))
			l.Add(text, day, item.String(), func() screen.Step { return d.openItem(item, again) })
		}
		return screen.Go(l), err
	})
}

func (d desk) askPost() screen.Step {
	f := form("Post an item", "Words", news.LongestPost, d.openNews, func(words string) screen.Step {
		return d.with(func(a *admin.Admin) (screen.Step, error) {
			_, err := a.PostNews(words)
			return thenTo(d.openNews, "Posted.", err)
		})
	})
	f.Counted = true
	return screen.Go(f)
}

func (d desk) openItem(item game.News, back func() screen.Step) screen.Step {
	s := &sheet{title: "An item of news", back: back}
	s.about = view.Lines{view.Aside(d.moment(item.Time)), view.News(item, view.PlainTone, view.StrongTone)}
	s.offer('R', "Remove", "Take it off every screen and bulletin.", func() screen.Step {
		return d.ask("Remove this item for good?", func(a *admin.Admin) (screen.Step, error) {
			return thenTo(back, "Removed.", a.RemoveNews(item.ID))
		})
	})
	return screen.Go(s)
}
