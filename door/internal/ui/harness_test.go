package ui

import (
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/account"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/config"
	"soldoor/door/internal/event"
	"soldoor/door/internal/league"
	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/look/art"
	"soldoor/door/internal/news"
	"soldoor/door/internal/play"
	"soldoor/door/internal/settings"
	"soldoor/door/internal/store"
	"soldoor/door/internal/view"
)

// A guest is the screens with a terminal in front of them, joined as a session would.
type guest struct {
	*UI
	t        *testing.T
	terminal *look.Terminal
}

func asItComes(*config.Config) {}

func window(cols, rows int) look.Facts {
	return look.Facts{ANSI: true, Charset: ansi.UTF8, Suits: true, Cols: cols, Rows: rows}
}

func newServices(t *testing.T, edit func(*config.Config)) Services {
	t.Helper()
	return servicesOn(openStore(t, t.TempDir()), time.Now, edit)
}

func openStore(t *testing.T, dir string) *store.Store {
	t.Helper()
	db, err := store.Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func servicesOn(db *store.Store, machine func() time.Time, edit func(*config.Config)) Services {
	cfg := config.Default()
	cfg.Location = time.UTC
	edit(&cfg)
	inForce, log := settings.New(&cfg), slog.New(slog.DiscardHandler)
	now := clock.New(machine, inForce.Zone)
	games := play.New(db, now, inForce, func() uint64 { return 1 }, func() {})
	events := event.New(db, now, inForce, games, func() {})
	return Services{
		Clock:    now,
		Settings: inForce,
		Games:    games,
		Accounts: account.New(db, machine),
		Events:   events,
		News:     news.New(db, now, inForce, events, func() {}),
		League:   league.New(db, now, inForce, games, "test", log, func() {}),
		Log:      log,
	}
}

// newGuest returns one at the menu of an 80x23 terminal.
func newGuest(t *testing.T, edit func(*config.Config)) *guest {
	t.Helper()
	return guestOf(t, newServices(t, edit))
}

func guestOf(t *testing.T, services Services) *guest {
	g := &guest{t: t, terminal: look.NewTerminal(func(art.Piece) *ansi.Canvas { return nil })}
	g.terminal.SetFacts(window(80, 23))
	g.UI = New(services, line.Caller{}, nil, g.terminal)
	g.press("\r")
	return g
}

func (g *guest) view() *view.View {
	v := g.View()
	g.terminal.Follow(v)
	return v
}

func (g *guest) style() look.Style { return g.terminal.Follow(g.View()) }

func (g *guest) obey(intent look.Intent) {
	if intent.Input.Command != "" {
		g.Do(intent.Input)
	}
	for r := g.TakeRequest(); r.Work != nil; r = g.TakeRequest() {
		r.Work(g.t.Context())
	}
}

func (g *guest) press(keys string) {
	var decoder ansi.Decoder
	for _, ev := range decoder.Feed(nil, []byte(keys)) {
		g.obey(g.terminal.Key(g.view(), ev))
	}
}

// click is never the second half of a double click.
func (g *guest) click(at look.Point) {
	g.terminal.Key(g.view(), ansi.Event{Key: ansi.KeyRedraw})
	g.obey(g.terminal.Press(g.view(), at, time.Now()))
}

// rows returns those that are drawn.
func (g *guest) rows() []string {
	var cells ansi.Canvas
	g.terminal.Draw(&cells, g.view())
	return strings.Split(string(cells.AppendLines(nil, ansi.UTF8, false)), "\r\n")
}

func (g *guest) picture() string { return strings.Join(g.rows(), "\n") }

func (g *guest) shows(text string) bool { return strings.Contains(g.picture(), text) }

// printed returns what plain mode has not printed yet.
func (g *guest) printed() string { return string(g.terminal.Print(nil, g.view())) }

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/playing.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
