package bulletin

import "strings"

// WithoutHostCodes replaces the characters that start hosts' display codes, for
// text that is to be shown on a BBS.
func WithoutHostCodes(text string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(hostCodes, r) {
			return '_'
		}
		return r
	}, text)
}
