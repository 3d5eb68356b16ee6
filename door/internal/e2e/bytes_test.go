package e2e

import (
	"bytes"
	"context"
	"net"
	"regexp"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

func TestBytesOnTheLine(t *testing.T) {
	t.Parallel()
	syncTERM := doortest.CP437()
	syncTERM.CTerm = true
	t.Run("16 colours", func(t *testing.T) {
		t.Parallel()
		wantMedians(t, doortest.CP437(), map[string]int{"whole table": 1600, "cursor step": 31, "draw": 184, "pick up": 300, "card move": 190})
	})
	t.Run("256 colours", func(t *testing.T) {
		t.Parallel()
		wantMedians(t, syncTERM, map[string]int{"whole table": 2600, "cursor step": 50, "draw": 260, "pick up": 450, "card move": 300})
	})
}

// wantMedians measures a game without gliding cards.
func wantMedians(t *testing.T, term doortest.Terminal, budgets map[string]int) {
	s := doortest.NewInstallation(t, "", classicDeal(), classicDeal()).Serve(binary)
	// A first game has tips, which no later one does.
	c := s.Call(term).SignUp("Ada")
	c.Do("C"+doortest.Enter, "Pass 1/5")
	endGame(c)
	c.HangUp()
	c = s.Call(term).SignIn("Ada")
	c.Do("OA", "Animations")
	c.Do("QC", "Pass 1/5")
	g, win := classicGame(t)
	g.Keypad = true
	sizes := map[string][]int{}
	measure := func(what, key string) { sizes[what] = append(sizes[what], len(c.Press(key))) }
	// The last move's answer is the cascade, so it is not measured.
	for _, m := range win[:len(win)-1] {
		measure("whole table", "\x0c")
		keys := g.Keys(m)
		for i, key := range keys {
			switch {
			case m.IsDraw():
				measure("draw", string(key))
			case i == len(keys)-1:
				measure("card move", string(key))
			case key == '5':
				measure("pick up", string(key))
			default:
				measure("cursor step", string(key))
			}
		}
		// Without waiting: a frame that came in two parts would be undercounted.
		if table, _ := c.Screen().Table(); table.Cards != doortest.CardsOf(&g.Position) {
			t.Fatalf("after %v:\n%s", m, c.Screen())
		}
	}
	c.Play(g, win[len(win)-1])
	c.WaitFor("You won")

	if rich := bytes.Contains(c.Received(), []byte("48;5;")); rich != term.CTerm {
		t.Errorf("256 colours were sent: %v", rich)
	}
	for what, budget := range budgets {
		all := slices.Sorted(slices.Values(sizes[what]))
		median := all[len(all)/2]
		t.Logf("%-11s  median %4d  largest %4d  frames %3d", what, median, all[len(all)-1], len(all))
		if median > budget {
			t.Errorf("%s: the median is %d bytes, over the budget of %d", what, median, budget)
		}
	}
}

// One caller's running clock times how long the others are left alone.
func TestIdleCallersAreSentNothing(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, "", classicDeal()).Serve(binary)
	idlers := map[string]*doortest.Caller{"sign-in": s.Call(doortest.CP437())}
	idlers["sign-in"].WaitFor("Handle:")
	for name, steps := range map[string][]string{ // keys, and then what they show
		"menu":                           {},
		"help":                           {"?", "Page 1"},
		"Classic":                        {"C\r", "21"},
		"Vegas with the clock hidden":    {"OSQV\r", "23"},
		"Standard before a move":         {"S", "Moves 0"},
		"Standard with the clock hidden": {"OSQS\r", "23"},
		"options over a running game":    {"S\rO", "Left-handed"},
	} {
		if idlers[name] = s.Call(doortest.CP437()).Guest(); len(steps) > 0 {
			idlers[name].Send(steps[0])
			idlers[name].WaitUntil(name, func(s doortest.Screen) bool { return s.Has(steps[1]) && !s.Has("Quit") })
		}
	}
	before := map[string]int{}
	for name, c := range idlers {
		before[name] = len(c.Received())
	}

	timer := s.Call(doortest.CP437()).Guest()
	timer.Send("S\r")
	threeSeconds := regexp.MustCompile(`Time 0:(0[3-9]|[1-5])`)
	timer.WaitUntil("the clock to run", func(s doortest.Screen) bool { return threeSeconds.MatchString(s[0]) })
	for name, c := range idlers {
		if extra := c.Received()[before[name]:]; len(extra) > 0 {
			t.Errorf("%s: sent %q", name, extra)
		}
	}
}

func TestBytesNeverBetrayAHiddenCard(t *testing.T) {
	t.Parallel()
	// Everything that the keys below bring into sight is named.
	deal := stacked(t, "A: AC\nB: 8S\nC: 3D 7H\nD: 8C\nE: 6S\nF: KD\nG: 9C\nstock: 5H AD 4C 2D 3S 9H")
	other := deal
	hidden := []int{1, 3, 6, 7, 8, 10, 11, 12, 13, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25, 26}
	for i := 34; i < len(deal); i++ {
		hidden = append(hidden, i)
	}
	for i, place := range hidden {
		other[place] = deal[hidden[(i+17)%len(hidden)]]
	}
	const keys = "A8CD\r\rE6\x0c"
	for name, term := range map[string]doortest.Terminal{
		"CP437": doortest.CP437(), "UTF-8": doortest.UTF8(), "plain": doortest.CP437().Sized(39, 24),
	} {
		for _, game := range []string{"C", "S", "V"} {
			t.Run(name+" "+game, func(t *testing.T) {
				t.Parallel()
				if a, b := transcript(t, term, deal, game+keys), transcript(t, term, other, game+keys); !bytes.Equal(a, b) {
					t.Errorf("one deal sent\n%q\nand the other\n%q", a, b)
				}
			})
		}
	}
}

// A queuedPipe takes a write at once, as a socket does. Both ends of a call speak first.
type queuedPipe struct {
	net.Conn
	queue chan []byte
}

func (p queuedPipe) Write(data []byte) (int, error) {
	p.queue <- bytes.Clone(data)
	return len(data), nil
}

func (p queuedPipe) deliver(ctx context.Context) {
	for {
		select {
		case data := <-p.queue:
			_, _ = p.Conn.Write(data) // a broken line shows at the next read
		case <-ctx.Done():
			return
		}
	}
}

// transcript returns all that a guest is sent from the menu on, at a key a second. The
// clock is fake, since the speed of the line and of the machine decides which frames are sent.
func transcript(t *testing.T, term doortest.Terminal, deal engine.Deal, keys string) (sent []byte) {
	synctest.Test(t, func(t *testing.T) {
		d, err := door.Open(door.Options{ConfigFile: doortest.NewInstallation(t, "", deal).Config})
		hostMust(t, err)
		defer d.Close()
		near, far := net.Pipe()
		pipe := queuedPipe{Conn: near, queue: make(chan []byte, 64)}
		go pipe.deliver(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() { _ = d.NewServer().ServeConn(t.Context(), far, door.Telnet) })
		defer serving.Wait()
		defer near.Close()

		c := doortest.NewTelnetCaller(t, pipe, term).Guest()
		time.Sleep(time.Second)
		start := len(c.Received())
		for _, key := range keys {
			c.Press(string(key))
			time.Sleep(time.Second + 7*time.Millisecond) // never at a tick of the game's clock
		}
		c.WaitFor("Score")
		sent = c.Received()[start:]
	})
	return sent
}
