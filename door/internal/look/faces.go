package look

import "soldoor/engine"

// The letters that stand for colours in a court's picture:
//
//	. the card   p its suit   k black   m red   y gold   s skin   w steel or grey
//	r robe, t trim and h hair, which differ by suit

// pips are the inside of a medium card. An s stands for the suit.
var pips = [engine.Jack][3]string{
	engine.Ace: {"     ", "  s  ", "     "},
	2:          {"  s  ", "     ", "  s  "},
	3:          {"  s  ", "  s  ", "  s  "},
	4:          {" s s ", "     ", " s s "},
	5:          {" s s ", "  s  ", " s s "},
	6:          {" s s ", " s s ", " s s "},
	7:          {" s s ", "s s s", " s s "},
	8:          {"s s s", "s   s", "s s s"},
	9:          {"s s s", "s s s", "s s s"},
	10:         {"s s s", "ss ss", "s s s"},
}

// A figure is rows of characters, with a letter for each one's two colours.
type figure []struct{ glyphs, fg, bg string }

// The courts are in the order jack, queen, king.
var (
	compactCourts = [3]figure{
		{{" ▄▄/", "rrrp", "...."}, {"▐··▌", "hkkh", ".ss."}},
		{{" ▄▄ ", "yyyy", "...."}, {"▐^^▌", "rkkr", ".ss."}},
		{{"▐▄▄▌", "yyyy", "...."}, {"▐°°▌", "rkkr", ".ss."}},
	}
	mediumCourts = [3]figure{
		{{"▄██▄e", "rrrrp", "....."}, {"▐··▌e", "hkkhp", ".ss.."}, {"▄ s▄e", "r..rp", ".rr.."}},
		{{" ▄■▄ ", "yyyyy", "....."}, {"▐^.^▌", "hkmkh", ".sss."}, {"█ s █", "h...h", ".rrr."}},
		{{"▐▄█▄▌", "yyyyy", "....."}, {"▐°_°▌", "hkkkh", ".sss."}, {"▄ s ▄", "r...r", ".rrr."}},
	}
	// emblems are what a medium jack carries, from the top.
	emblems = [4][3]rune{{'Φ', '│', '│'}, {'«', '│', '│'}, {'*', '│', '│'}, {'│', '│', '┼'}}

	largeCourts = [3]bitmap{{
		"......tt...",
		"..rrrtt....",
		".rrrrrrr...",
		"yyyyyyyyy..",
		".hhssssh...",
		".hsksksh...",
		".hsssssh...",
		".hssmssh...",
		"...sss.....",
		".ttwwwtt...",
		"rrrtwtrrr..",
		"rrrrtrrrr..",
		"rtrryrrtr..",
		"rtrryrrtr..",
	}, {
		"..y.y.y....",
		"..yyyyy....",
		".hyypyyh...",
		".hhhhhhh...",
		"hhssssshh..",
		"hhskskshh..",
		"hhssssshh..",
		"hhssmsshh..",
		"hhhssshhh..",
		"hrrysyrrh..",
		"rrrryrrrr..",
		"rtrrrrrtr..",
		"rrtrrrtrr..",
		"rrrtttrrr..",
	}, {
		".y..y..y...",
		".yy.y.yy...",
		".yyyyyyy...",
		".ypytypy...",
		".wsssssw...",
		".wsksksw...",
		".wsssssw...",
		".wswwwsw...",
		".wwwmwww...",
		"rrwwwwwrr..",
		"rtrwwwrtr..",
		"rtrrwrrtr..",
		"rtryyyrtr..",
		"rtrryrrtr..",
	}}
	// props are what a large court holds: a sceptre, a halberd, a rose and a sword.
	props = [4]bitmap{
		{"...", "...", "...", "...", ".y.", "ypy", ".y.", ".y.", ".y.", ".y.", ".y.", "rs.", ".y.", ".y."},
		{".w.", ".w.", ".yw", ".yw", ".yw", ".y.", ".y.", ".y.", ".y.", ".y.", ".y.", "rs.", ".y.", ".y."},
		{"...", "...", "...", "...", "...", "...", ".pp", ".pp", ".t.", ".tt", ".t.", "rs.", ".t.", "..."},
		{"...", ".w.", ".w.", ".w.", ".w.", ".w.", ".w.", ".w.", ".w.", ".w.", "yyy", "rs.", ".y.", "..."},
	}
)

var suitPictures = [4]bitmap{
	{
		"....###....",
		"...#####...",
		"...#####...",
		".##.###.##.",
		"####.#.####",
		"###########",
		".##..#..##.",
		"....###....",
	},
	{
		"....#....",
		"...###...",
		"..#####..",
		".#######.",
		".#######.",
		"..#####..",
		"...###...",
		"....#....",
	},
	{
		".##...##.",
		"####.####",
		"#########",
		"#########",
		".#######.",
		"..#####..",
		"...###...",
		"....#....",
	},
	{
		"....#....",
		"...###...",
		"..#####..",
		".#######.",
		"#########",
		".##.#.##.",
		"....#....",
		"...###...",
	},
}

var acePictures = [4]bitmap{
	{
		"....###....",
		"...#####...",
		"...#####...",
		".##.###.##.",
		"####.#.####",
		"###########",
		"####.#.####",
		".##..#..##.",
		".....#.....",
		"...#####...",
	},
	{
		".....#.....",
		"....###....",
		"...#####...",
		"..#######..",
		".#########.",
		".#########.",
		"..#######..",
		"...#####...",
		"....###....",
		".....#.....",
	},
	{
		".###...###.",
		"#####.#####",
		"###########",
		"###########",
		"###########",
		".#########.",
		"..#######..",
		"...#####...",
		"....###....",
		".....#.....",
	},
	{
		".....#.....",
		"....###....",
		"...#####...",
		"..#######..",
		".#########.",
		"###########",
		"###########",
		".###.#.###.",
		".....#.....",
		"...#####...",
	},
}
