package server

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
)

func TestEchoSaysHowMuchItLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const entries = echoBacklog + 100
		r, w := io.Pipe()
		e := newEcho(w)
		for n := range entries {
			e.add(fmt.Appendln(nil, n))
		}
		go func() {
			e.close()
			w.Close()
		}()
		lines, copied := bufio.NewScanner(r), 0
		for lines.Scan() && lines.Text() == fmt.Sprint(copied) {
			copied++
		}
		if want := fmt.Sprintf(
			"lines_lost=%d",
			entries-copied,
		); copied < echoBacklog ||
			!strings.HasSuffix(lines.Text(), want) {
			t.Errorf("%d lines in order, and then %q", copied, lines.Text())
		}
	})
}
