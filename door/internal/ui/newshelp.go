package ui

import (
	"fmt"

	"soldoor/door/internal/look"
	"soldoor/door/internal/news"
)

func newsHelp(v *visit) helpPage {
	lines := look.Text{
		"The menu shows what has happened since your last call. Your own affairs come first, and nobody else sees them: " +
			"who has passed you on a board, a challenge, a race's result. Then come the sysop's posts, records, champions and tournament winners.",
		"",
		fmt.Sprintf("%s on the menu has the rest, and who is on now. News is kept for %d days.", look.Keycap.On("N"), news.DaysKept),
	}
	if daily := v.Games.Config().Daily; daily.Enabled && daily.Remarks {
		lines = append(lines, "", fmt.Sprintf("When you have won the Daily, %s on its recap leaves a remark on the wall and in the news: "+
			"one line a day, of up to %d characters. It cannot be changed, but the sysop can take it down.", look.Keycap.On("R"), news.LongestRemark))
	}
	return helpPage{"News", look.Stack{lines}}
}
