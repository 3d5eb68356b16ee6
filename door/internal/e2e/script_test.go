package e2e

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// TestScripts runs testdata/scripts, whose README.md gives the commands.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, scriptParams(testscript.Params{Dir: "testdata/scripts"}, nil))
}

// A keyboard gives what keys send, where that is not their name.
type keyboard map[string]string

func TestEveryFormOfEveryKey(t *testing.T) {
	t.Parallel()
	const esc = "\x1b"
	applicationKeypad := keyboard{"Enter": esc + "OM"}
	for digit := range 10 {
		applicationKeypad[strconv.Itoa(digit)] = esc + "O" + string(rune('p'+digit))
	}
	for name, keys := range map[string]keyboard{
		"SyncTERM": {
			"2": esc + "[B", "4": esc + "[D", "6": esc + "[C", "8": esc + "[A", "5": " ",
			"7": esc + "[H", "9": esc + "[V", "0": esc + "[@", "?": esc + "[11~",
		},
		"PuTTY": {
			"2": esc + "[B", "4": esc + "[D", "6": esc + "[C", "8": esc + "[A", "5": esc + "[G",
			"7": esc + "[1~", "9": esc + "[5~", "0": esc + "[2~", "?": esc + "[11~", "Enter": "\r\n",
		},
		"xterm in application cursor mode": {
			"2": esc + "OB", "4": esc + "OD", "6": esc + "OC", "8": esc + "OA", "5": esc + "[E",
			"7": esc + "OH", "9": esc + "[5~", "0": esc + "[2~", "?": esc + "OP", "Enter": "\r\x00",
		},
		"application keypad": applicationKeypad,
		"small letters": {
			"-": "u", "+": "h", "Ctrl-L": "\x12", "Enter": "\n", "A": "a", "B": "b", "C": "c", "D": "d", "E": "e",
			"F": "f", "G": "g", "T": "t", "N": "n", "R": "r", "O": "o", "Q": "q", "S": "s", "Y": "y",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testscript.Run(t, scriptParams(testscript.Params{Files: []string{"testdata/scripts/keys.txtar"}}, keys))
		})
	}
}

// A script is the state of one running script. As a testing.TB it makes the
// harness's failures name the script's line.
type script struct {
	testing.TB
	clockedServer
	ts       *testscript.TestScript
	keyboard keyboard
	callers  []*doortest.Caller
	c        *doortest.Caller
	clicked  doortest.Point
}

func (s *script) Fatalf(format string, args ...any) { s.ts.Fatalf(format, args...) }
func (s *script) Log(args ...any)                   { s.TB.Log(args...) }

func scriptParams(p testscript.Params, keys keyboard) testscript.Params {
	type key struct{}
	p.Setup = func(env *testscript.Env) error {
		env.Values[key{}] = &script{TB: env.T().(testing.TB), keyboard: keys}
		return nil
	}
	p.Cmds = map[string]func(*testscript.TestScript, bool, []string){}
	for name, run := range map[string]func(*script, []string){
		"call": (*script).call, "line": (*script).line, "keys": (*script).keys, "ignored": (*script).ignored,
		"see": (*script).see, "gone": (*script).gone, "table": (*script).table, "after": (*script).after,
		"click": (*script).click, "drag": (*script).drag,
		"hangup": func(s *script, _ []string) { s.hangUp() },
		"redraw": func(s *script, _ []string) { s.c.Redraw() },
	} {
		p.Cmds[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			s := ts.Value(key{}).(*script)
			if s.ts = ts; negated {
				ts.Fatalf("%s cannot be negated", name)
			}
			run(s, args)
		}
	}
	return p
}

func (s *script) file(name string) string {
	text, err := os.ReadFile(s.ts.MkAbs(name))
	if !os.IsNotExist(err) {
		s.ts.Check(err)
	}
	return string(text)
}

func (s *script) call(args []string) {
	if s.Server == nil {
		var deals []engine.Deal
		for sketch := range strings.SplitSeq(s.file("deals"), "\n\n") {
			if sketch != "" {
				deals = append(deals, stacked(s, sketch))
			}
		}
		s.clockedServer = serveHere(s, s.file("sysop.toml"), deals...)
	}
	s.c = s.Call(doortest.CP437())
	s.callers = append(s.callers, s.c)
	switch {
	case len(args) == 0:
		s.c.WaitFor("Handle:")
	case args[0] == "guest":
		s.c.Guest()
	case args[0] == "new":
		s.c.SignUp(args[1])
	default:
		s.c.SignIn(args[0])
	}
}

func (s *script) line(args []string) {
	n, err := strconv.Atoi(args[0])
	s.ts.Check(err)
	s.c = s.callers[n-1]
}

// hangUp waits for the server to see it, since that is when the clock is saved.
func (s *script) hangUp() {
	ended := strings.Count(s.Server.Log(), "call ended")
	s.c.HangUp()
	s.WaitLog(fmt.Sprintf(`(?s)(call ended.*){%d}`, ended+1))
}

func (s *script) typed(names []string) (keys string) {
	named := keyboard{"Enter": doortest.Enter, "Esc": "\x1b", "Ctrl-L": "\x0c", "Password": doortest.Password}
	for _, name := range names {
		if sent, ok := s.keyboard[name]; ok {
			keys += sent
		} else if sent, ok := named[name]; ok {
			keys += sent
		} else {
			keys += name
		}
	}
	return keys
}

func (s *script) keys(args []string) { s.c.Press(s.typed(args) + doortest.Settle) }

func (s *script) ignored(args []string) {
	before := s.c.Screen()
	s.c.Send(s.typed(args))
	after := s.c.Redraw()
	message := len(before) - 2
	if before[message] = after[message]; !slices.Equal(before, after) {
		s.Fatalf("the screen went from\n%s\nto\n%s", before, after)
	}
}

func (s *script) see(texts []string) {
	s.c.WaitUntil(fmt.Sprintf("%q", texts), func(screen doortest.Screen) bool { return squeezed(screen).Has(texts...) })
}

func (s *script) gone(texts []string) {
	for _, text := range texts {
		s.c.WaitUntil(text+" to go", func(screen doortest.Screen) bool { return !squeezed(screen).Has(text) })
	}
}

func (s *script) after(args []string) {
	d, err := time.ParseDuration(args[0])
	s.ts.Check(err)
	s.clock.Advance(d)
}

const pileLetters = "ABCDEFGST"

func (s *script) table(facts []string) {
	s.c.WaitTable(fmt.Sprintf("a table with %q", facts), func(t doortest.Table) bool {
		var stacks []string
		for suit, rank := range t.Stacks {
			if rank > 0 {
				stacks = append(stacks, engine.NewCard(rank, engine.Suit(suit)).String())
			}
		}
		shown := []string{
			"stacks=" + strings.Join(stacks, " "), "talon=" + t.Fan, "stock=" + strconv.Itoa(t.Stock),
			"cursor=" + pileLetters[t.Cursor:][:1], "mirrored=" + strconv.FormatBool(t.Mirrored),
		}
		for pile, cards := range t.Columns {
			shown = append(shown, pileLetters[pile:][:1]+"="+cards)
		}
		return !slices.ContainsFunc(facts, func(fact string) bool { return !slices.Contains(shown, fact) })
	})
}

// place finds a card, a pile's letter, "stock" or any text, as in "7H", or "C+5"
// for five cells to the right of column C.
func (s *script) place(name string) doortest.Point {
	screen := s.c.Screen()
	t, _ := screen.Table()
	if at, ok := t.CardAt[doortest.Card(name)]; ok {
		return at
	}
	letter, offset, _ := strings.Cut(name, "+")
	if pile := strings.Index(pileLetters, letter); pile >= 0 && len(letter) == 1 {
		cells, _ := strconv.Atoi(offset)
		return doortest.Point{X: t.PileAt[pile].X + cells, Y: t.PileAt[pile].Y}
	}
	if name == "stock" {
		return t.StockAt
	}
	at, ok := screen.Find(name)
	if !ok {
		s.Fatalf("no %s on\n%s", name, screen)
	}
	return at
}

func (s *script) click(args []string) {
	if args[0] != "again" {
		s.clicked = s.place(args[0])
	}
	s.c.Click(s.clicked)
}

func (s *script) drag(args []string) { s.c.Drag(s.place(args[0]), s.place(args[1])) }
