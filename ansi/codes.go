package ansi

const (
	clearAndHome = "\x1b[2J\x1b[H" // 2J alone homes only on BBS terminals
	home         = "\x1b[H"
	eraseToEdge  = "\x1b[K"
	showCursor   = "\x1b[?25h"
	hideCursor   = "\x1b[?25l"
	resetColors  = "\x1b[0m"
	// Mode 1002 replaces 1000, which stays for a terminal that has only that.
	mouseOn  = "\x1b[?1000h\x1b[?1002h\x1b[?1006h"
	mouseOff = "\x1b[?1006l\x1b[?1002l\x1b[?1000l"
)
