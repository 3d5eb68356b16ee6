package game

import (
	"fmt"
	"strconv"
)

// Dollars returns a gain or a loss, such as "-$52".
func Dollars(n int) string {
	switch {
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
