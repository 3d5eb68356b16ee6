package config

import "testing"

func TestAPeerIsSpeltOneWayOrRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"BBS.Example.ORG.":         "bbs.example.org",
		" bbs.example.org\u00a0":   "bbs.example.org",
		"bücher.example":           "xn--bcher-kva.example",
		"localhost":                "localhost",
		"1.2.3.4.dyn.example":      "1.2.3.4.dyn.example",
		"::ffff:192.0.2.1":         "192.0.2.1/32",
		"":                         "",
		".":                        "",
		"bbs.example.org..":        "",
		"192.168.1":                "",
		"192.168.1.256":            "",
		"192.168.001.001":          "",
		"192.168.1.1-9":            "",
		"１９２.０.２.１":                "",
		"0x7f000001":               "",
		"*.example.org":            "",
		"bbs.example.org:513":      "",
		"bbs.example.org/24":       "",
		"rlogin://bbs.example.org": "",
		"one.example, two.example": "",
		"bbs.example[TAG]":         "",
	} {
		peer, err := ParsePeer(typed)
		if (err != nil) != (want == "") || err == nil && peer.String() != want {
			t.Errorf("%q is %v with %v, want %q", typed, peer, err, want)
		}
	}
}
