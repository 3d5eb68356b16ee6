package bulletin

import "soldoor/door/internal/view"

func (e edition) newsPage() view.Stack {
	if len(e.news) == 0 {
		return view.Stack{view.Plain(" No news yet.")}
	}
	var notes view.Notes
	for _, item := range e.news {
		text := view.News(item, view.PlainTone, view.HighlightTone)
		notes.Items = append(notes.Items, view.Note{Time: item.Time, Text: text})
	}
	return view.Stack{notes}
}
