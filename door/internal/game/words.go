package game

import (
	"fmt"
	"strconv"
	"strings"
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

// MostNamed is the longest list that [Several] gives in full.
const MostNamed = 3

// Several words so many people, given the names of the first MostNamed or more:
// "Ann, Bob and Cy", or "Ann, Bob and 498 others".
func Several(names []string, count int) string {
	if count > MostNamed {
		const named = MostNamed - 1
		names = append(names[:named:named], Thousands(count-named)+" others")
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}

// Plural returns a count with its noun, such as "2 tries".
func Plural(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Thousands(n) + " " + many
}
