package host

import (
	"cmp"
	"os"
	"strings"

	"golang.org/x/term"

	"soldoor/door/internal/line"
)

// Console opens the user's own terminal, raw until Close. If input or output is
// redirected, the line has whole lines and no graphics.
func Console() (line.Line, error) {
	interactive := term.IsTerminal(stdin()) && term.IsTerminal(stdout())
	t := line.Terminal{Graphics: line.GraphicsNone, WholeLines: !interactive}
	t.SetType(os.Getenv("TERM"))
	t.Charset = localeCharset(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_CTYPE"), os.Getenv("LANG")))
	claims := line.FixedClaims(t)
	if interactive {
		claims = line.LiveClaims(t)
	}
	b, err := openStdio(claims, interactive)
	if err != nil {
		return nil, err
	}
	if !interactive {
		return b, nil
	}
	measure := func() {
		if cols, rows, err := term.GetSize(stdout()); err == nil {
			claims.Update(func(t *line.Terminal) { t.SetSize(cols, rows) })
		}
	}
	resized, stop := resizes()
	go func() {
		defer stop()
		for {
			select {
			case <-resized:
				measure()
			case <-b.closed:
				return
			}
		}
	}()
	measure()
	claims.Update(describeConsole)
	claims.Settle()
	return b, nil
}

// localeCharset reads a locale such as "de_DE.UTF-8@euro". One that names no
// character set, such as "C", says nothing about the terminal.
func localeCharset(locale string) line.Charset {
	locale = strings.ToUpper(locale)
	switch {
	case strings.Contains(locale, "UTF-8"), strings.Contains(locale, "UTF8"):
		return line.CharsetUTF8
	case strings.Contains(locale, "437"):
		return line.CharsetCP437
	case strings.Contains(locale, "."):
		return line.CharsetASCII
	}
	return line.CharsetUnknown
}
