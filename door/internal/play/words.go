package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"soldoor/door/internal/store"
)

// KindName returns a game's name, such as "Vegas".
func KindName(kind store.Kind) string { return strings.ToUpper(string(kind[:1])) + string(kind[1:]) }

// BoardName returns a board's name, such as "Vegas, draw 3".
func BoardName(board store.Board) string {
	if draw := board[len(board.Kind()):]; draw != "" {
		return KindName(board.Kind()) + ", draw " + string(draw)
	}
	return KindName(board.Kind())
}

// PointsHeading says what a board ranks by.
func PointsHeading(board store.Board) string {
	switch board.Kind() {
	case store.Classic:
		return "Points"
	case store.Standard:
		return "Best"
	case store.Vegas:
		return "Net"
	default:
		return "Days"
	}
}

// MonthName returns a month in words, such as "December 2026".
func MonthName(month store.Period) string {
	t, err := time.Parse("2006-01", string(month))
	if err != nil {
		return "All time"
	}
	return t.Format("January 2006")
}

// Points returns a score as its game shows it: "16,200", or "-$52" in Vegas.
func Points(kind store.Kind, n int) string {
	switch {
	case kind != store.Vegas:
		return Thousands(n)
	case n < 0:
		return "-$" + Thousands(-n)
	case n > 0:
		return "+$" + Thousands(n)
	}
	return "$0"
}

// Thousands returns a number with commas in it.
func Thousands(n int) string {
	s := strconv.Itoa(n)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Minutes returns a time such as "4:07", or "1:04:07" from an hour up.
func Minutes(seconds int) string {
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Plural returns a count with its noun, such as "2 tries".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Thousands(n) + " " + many
}
