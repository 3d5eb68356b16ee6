package rlogin

import "strings"

const realmMark = "rlogin:"

// Realm returns that of a BBS's untagged players. The BBS is an address or a host name.
func Realm(bbs string) string { return realmMark + bbs }

// SplitRealm returns a realm's BBS, and its tag with the brackets if it has one.
func SplitRealm(realm string) (bbs, tag string) {
	bbs = strings.TrimPrefix(realm, realmMark)
	if i := strings.Index(bbs, "["); i >= 0 {
		return bbs[:i], bbs[i:]
	}
	return bbs, ""
}
