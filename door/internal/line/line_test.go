package line

import (
	"bytes"
	"cmp"
	"errors"
	"net"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestSetSize(t *testing.T) {
	for _, c := range [][4]int{{80, 24, 80, 24}, {0, 25, 0, 25}, {1, 1, 0, 0}, {-1, -1, 0, 0},
		{65535, 65535, MaxCols, MaxRows}} {
		var term Terminal
		term.SetSize(c[0], c[1])
		if term.Cols != c[2] || term.Rows != c[3] {
			t.Errorf("%dx%d became %dx%d, want %dx%d", c[0], c[1], term.Cols, term.Rows, c[2], c[3])
		}
	}
}

func TestSetType(t *testing.T) {
	for name, want := range map[string]string{
		"\x00 XTERM \x00":       "xterm",
		"a\x1b[2J\r\n\xffé":     "a[2j",
		strings.Repeat("X", 99): strings.Repeat("x", MaxTypeLen),
	} {
		var term Terminal
		term.SetType(name)
		if term.Type != want {
			t.Errorf("%q became %q, want %q", name, term.Type, want)
		}
	}
}

func TestClaimsSignalOnlyRealChanges(t *testing.T) {
	h := LiveClaims(Terminal{Cols: 80})
	setCols := func(cols int) { h.Update(func(t *Terminal) { t.Cols = cols }) }
	setCols(80)
	if len(h.Changed()) != 0 {
		t.Error("signalled with nothing changed")
	}
	setCols(90)
	setCols(100)
	if len(h.Changed()) != 1 || h.Terminal().Cols != 100 {
		t.Errorf("%d signals for %+v", len(h.Changed()), h.Terminal())
	}
	h.Settle()
	if len(h.Changed()) != 0 {
		t.Error("the signal outlived Settle")
	}
	if FixedClaims(Terminal{}).Changed() != nil {
		t.Error("fixed claims can signal")
	}
}

func TestStalledConnWaitsOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, server := net.Pipe()
		conn, start := TimedConn{Conn: server}, time.Now()
		for range 2 {
			if _, err := conn.Write([]byte("x")); !errors.Is(err, ErrStalled) || time.Since(start) != WriteTimeout {
				t.Fatalf("%v after %v", err, time.Since(start))
			}
		}
	})
}

func TestOverheadAllowsASteadyRateButNoFlood(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var input bytes.Buffer
		f := NewFilter(&input, func(in []byte) ([]byte, error) { return bytes.Trim(in, "\x00"), nil })
		spend := func(n int) error {
			input.Write(append(make([]byte, n), 'k'))
			_, err := f.Read(make([]byte, n+1))
			return cmp.Or(err, f.failed)
		}
		for second := range 600 {
			if err := spend(overheadPerSecond); err != nil {
				t.Fatalf("%v after %d s", err, second)
			}
			time.Sleep(time.Second)
		}
		if first, second := spend(overheadBurst), spend(1); first != nil || !errors.Is(second, ErrFlood) {
			t.Fatalf("a full burst gave %v, and one byte more %v", first, second)
		}
	})
}
