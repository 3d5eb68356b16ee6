package bulletin

import (
	"soldoor/ansi"
	"soldoor/door/internal/game"
	"soldoor/door/internal/look"
)

func (e edition) newsPage() look.Stack {
	if len(e.news) == 0 {
		return look.Stack{look.Text{" No news yet."}}
	}
	notes := look.Notes{Rows: bodyRows}
	for _, n := range e.news {
		text := n.Naming(func(player game.PlayerID) string {
			return look.Keycap.On(look.Style{Charset: ansi.CP437}.Name(n.Names[player], player))
		})
		notes.Items = append(notes.Items, look.Note{Label: look.Aside.On(n.Time.Format(" Jan _2 ")), Text: text})
	}
	return look.Stack{notes}
}
