package certificate

import (
	"bytes"
	"encoding/pem"
	"strings"
	"testing"
)

// FuzzWholePEM wants no block of a file that is accepted to be passed over, whatever ends its lines.
func FuzzWholePEM(f *testing.F) {
	const kind = "CERTIFICATE"
	block := string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: bytes.Repeat([]byte("cards"), 12)}))
	f.Add(block)
	f.Add("subject=CN\r\n" + strings.ReplaceAll(block+block, "\n", " \r\n  "))
	f.Add(block + block[:40])
	f.Fuzz(func(t *testing.T, text string) {
		tidy, err := wholePEM(text, kind)
		if other, _ := wholePEM(strings.ReplaceAll(text, "\n", "\r\n"), kind); !bytes.Equal(other, tidy) {
			t.Fatalf("%q, but with CRLF %q", tidy, other)
		}
		if err != nil {
			return
		}
		blocks := 0
		for block, rest := pem.Decode(tidy); block != nil; block, rest = pem.Decode(rest) {
			blocks++
		}
		if begun := strings.Count("\n"+string(tidy), "\n"+pemStart); blocks == 0 || blocks < begun {
			t.Fatalf("%d of %d blocks are read in %q", blocks, begun, tidy)
		}
	})
}
