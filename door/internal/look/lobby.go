package look

import (
	"slices"

	"soldoor/door/internal/view"
)

// mostRowsAbove bounds the news that comes before the menu, which a screen reader
// speaks at each return to it.
const mostRowsAbove = 8

// lobby has the menu whole, with as much news as there is room for.
func (f flow) lobby(lobby view.Lobby, cols int) []row {
	if len(lobby.News.Items) == 0 {
		return f.beside(view.Beside{lobby.Menu, view.Stack{lobby.Leaders, lobby.Own}}, cols)
	}
	if each, enough := columnWidth(cols, 2); enough {
		return f.wideLobby(lobby, each)
	}
	return f.narrowLobby(lobby, cols)
}

func (f flow) wideLobby(lobby view.Lobby, each int) []row {
	const captionAndGaps, fewestNewsRows = 3, 4
	banner := mastheadRows
	if f.style.large() {
		const sheetsFrame = 3
		banner = len(f.masthead(view.Masthead{Word: "S"}, 2*each)) + sheetsFrame
	}
	menu, own := f.menu(lobby.Menu, each), f.block(lobby.Own, each)
	room := max(len(menu), f.room-banner-captionAndGaps)
	news := f.notes(lobby.News, each, max(fewestNewsRows, room-len(own)-1))
	side := withGap(withGap(slices.Clip(news), f.block(lobby.Leaders, each)), own)
	if len(side) > room {
		side = withGap(news, own)
	}
	return addColumn(menu, side, each+gutter)
}

func (f flow) narrowLobby(lobby view.Lobby, cols int) []row {
	const captionAndFoot, fewestRowsWithTitle = 3, 4
	menu := slices.DeleteFunc(f.menu(lobby.Menu, cols), isGap)
	room := f.room - captionAndFoot - len(menu)
	rest := withGap(menu, f.stack(view.Stack{lobby.Leaders, lobby.Own}, cols))
	if most := min(room-1, mostRowsAbove); most >= fewestRowsWithTitle {
		return withGap(f.notes(lobby.News, cols, most), rest)
	}
	if room < 1 {
		return rest
	}
	lobby.News.Title = ""
	return append(f.notes(lobby.News, cols, room), rest...)
}
