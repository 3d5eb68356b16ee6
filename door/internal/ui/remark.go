package ui

import (
	"fmt"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
	"soldoor/door/internal/news"
)

// A remarkScreen is a form that shows the whole line, which is longer than its field.
type remarkScreen struct{ *form }

func toRemark(v *visit, finish game.Result) step {
	if err := v.News.MayRemark(finish); err != nil {
		return step{err: err}
	}
	back := func() step { return toRecap(v, finish.Day) }
	f := &form{visit: v, label: "Remark", limit: news.LongestRemark, cancel: back, intro: look.Text{
		fmt.Sprintf("One line of up to %d characters, for the wall and the news. It cannot be changed.", news.LongestRemark),
	}}
	f.done = func(text string) step {
		if strings.TrimSpace(text) == "" {
			return back()
		} else if err := v.News.Remark(finish, text); err != nil {
			f.text = []rune(text)
			return step{err: err}
		}
		return back().saying("Your remark is on the wall.")
	}
	return step{to: remarkScreen{f}}
}

func (r remarkScreen) frame() *look.Frame {
	f := r.form.frame()
	blocks := look.Stack{r.intro, look.Field{Label: r.label, Text: string(r.text)}}
	if !r.visit.style().Plain {
		count := look.Aside.On(fmt.Sprintf("%2d/%d", len(r.text), r.limit))
		blocks = append(blocks, look.Notes{Items: []look.Note{{Label: count, Text: string(r.text)}}})
	}
	f.Title, f.Body = "Daily Challenge", look.Page{Blocks: blocks}
	return f
}
