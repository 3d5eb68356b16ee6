package e2e

import (
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/page"
	"soldoor/engine"
)

func execSQL(t *testing.T, site *doortest.Installation, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(site.Data, "soldoor.db")+"?_pragma=busy_timeout(5000)")
	hostMust(t, err)
	defer db.Close()
	_, err = db.Exec(statement)
	hostMust(t, err)
}

func TestAWholeGameSendsNoHiddenCardAndNoMoveIsLarge(t *testing.T) {
	t.Parallel()
	p := openTab(t, serveHere(t, webConfig).Server, nil).give("play-now").press("QC")
	g, win := classicGame(t)
	seen := map[string]bool{}
	cardIDs, largest := regexp.MustCompile(`[#"]([2-9TJQKA][CDHS])\b`), 0
	p.received = nil
	for _, m := range win[:len(win)-1] {
		p.play(m)
		g.Apply(m)
		largest = max(largest, p.largest)
		visible := g.Position.Talon()
		for pile := range engine.Pile(engine.Columns) {
			_, up := g.Position.Column(pile)
			visible = append(visible, up...)
		}
		for _, card := range append(visible, m.Card) {
			seen[card.String()] = true
		}
		for _, id := range cardIDs.FindAllStringSubmatch(strings.Join(p.received, ""), -1) {
			if !seen[id[1]] {
				t.Fatalf("after %v the page was sent %s", m, id[1])
			}
		}
		p.received = nil
	}
	t.Logf("the largest move is %d bytes", largest)
	if largest > 3000 || len(seen) < 52 {
		t.Errorf("the largest move is %d bytes, and %d cards were seen", largest, len(seen))
	}
}

func TestACommandOutOfItsTimeOrPlaceDoesNothing(t *testing.T) {
	t.Parallel()
	p := openTab(t, serveHere(t, webConfig).Server, nil).give("play-now")
	table := p.last.State.Screen
	for name, m := range map[string]page.Message{
		"held up on the line":  {Command: "draw", At: -4000},
		"of an earlier screen": {Command: "draw", Screen: table - 2},
		"not on offer":         {Command: "share"},
		"of a card face down":  {Command: "move", Card: "KS", To: "a"},
		"of no card":           {Command: "move", Card: "<b>", To: "z"},
	} {
		if p.send(m); !strings.Contains(p.text(), "Moves 0") {
			t.Fatalf("a command %s led to %s", name, p.text())
		}
	}
	// The second half of a double tap on the button that asks must not answer.
	p.give("draw").give("end").waitFor("End this game?")
	if p.send(page.Message{Command: "end", Screen: table}); !p.last.State.Asking {
		t.Error("the question has gone")
	}
}

func TestAHiddenTabIsTimeAwayFromTheTable(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	p := openTab(t, s.Server, nil).give("play-now").give("draw")
	s.clock.Advance(10 * time.Second)
	p.write(page.Message{Away: new(true)})
	p.send(page.Message{Command: "draw", At: -4000}) // which shows that the first has been read
	s.clock.Advance(time.Hour)
	p.write(page.Message{Away: new(false)})
	p.waitFor("Time 1:10")
}

func TestATerminalsOptionsAreNotThePages(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	c := s.Call(doortest.UTF8()).SignUp("Ada")
	c.Do("O", "Character set")
	c.Do("CCCP", "Plain text on")
	p := openTab(t, s.Server, nil).press("I").submit("handle", "ada", "password", doortest.Password).press("O")
	for _, option := range []string{"Character set", "Plain text", "Colours", "Card size"} {
		if strings.Contains(p.waitFor("Left-handed").text(), option) {
			t.Errorf("the page offers %s", option)
		}
	}
	p.press("QS").waitFor("Stock 24", " of ")
}

func TestNamesStayTextOnThePage(t *testing.T) {
	t.Parallel()
	const name = `<img src=x>"&'`
	s := serveHere(t, fmt.Sprintf("name = %q\n", name)+webConfig)
	p := openTab(t, s.Server, nil).waitFor(name).press("A")
	p.submit("handle", name, "new", doortest.Password, "again", doortest.Password)
	for _, markup := range append(p.received[1:], p.regions["screen-title"], fetch(t, s.Server, "/")) {
		if strings.Contains(strings.ReplaceAll(markup, `"title":"<img`, ""), "<img src=x>") {
			t.Errorf("it is markup in %s", markup)
		}
	}
}

func fetch(t *testing.T, s *doortest.Server, path string) string {
	t.Helper()
	response, err := http.Get("http://" + s.AddrOf("web") + path)
	hostMust(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	hostMust(t, err)
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s got %s", path, response.Status)
	}
	return string(body)
}

func TestLinksHavePreviewsAndLeadToTheirScreens(t *testing.T) {
	t.Parallel()
	s := doortest.NewInstallation(t, webConfig).Serve(binary)
	player := openTab(t, s, nil).signUp("Ada").press("S\r\rNY").waitFor("Game over")
	for _, link := range []struct{ address, preview, shows string }{
		{"daily", "Daily Challenge", "It needs an account"},
		{"deal/1994", "Deal 1994", "PRACTICE STANDARD"},
		{player.last.State.Link, "A game to watch", "ADA"},
		{"game/999", "A game to watch", "no longer kept"},
	} {
		shell := fetch(t, s, "/"+link.address)
		bookmark := regexp.MustCompile(`data-link="([^"]+)"`).FindStringSubmatch(shell)
		if !regexp.MustCompile(`og:title" content="[^"]*`+link.preview).MatchString(shell) || bookmark == nil {
			t.Fatalf("%s has no preview", link.address)
		}
		openTab(t, s, nil, "at."+bookmark[1]).waitFor(link.shows)
	}
	newcomer := openTab(t, s, nil, "at.daily").press("A")
	newcomer.submit("handle", "Grace", "new", doortest.Password, "again", doortest.Password).waitFor("DAILY", "Stock")

	// Today's Daily is secret from whoever has not played it.
	newcomer.press("\rNY").waitFor("Game over")
	if shown := openTab(t, s, nil, "at.game-2").waitFor("Sign in").text(); strings.Contains(shown, "Stock") {
		t.Errorf("a guest sees %s", shown)
	}
	if manifest := fetch(t, s, "/manifest.webmanifest"); !strings.Contains(manifest, `"icon-512.png"`) {
		t.Errorf("the manifest is %s", manifest)
	}
	fetch(t, s, "/icon-512.png")
}

func TestAPagesFloodEndsItsCall(t *testing.T) {
	t.Parallel()
	for name, flood := range map[string]string{
		"one long message": `{"command":"` + strings.Repeat("x", page.LongestMessage) + `"}` + "\n",
		"many messages":    strings.Repeat("{}\n", 1000),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := openTab(t, serveHere(t, webConfig).Server, nil)
			_, _ = p.socket.Write([]byte(flood))
			p.waitFor("more input than the game takes")
		})
	}
}

func TestThePlainPageHasATerminalsLines(t *testing.T) {
	t.Parallel()
	s := serveHere(t, webConfig)
	p := openTab(t, s.Server, nil, "plain").waitFor("Type your handle")
	p.submit("text", "Ada").press("Y").submit("text", doortest.Password)
	if field := p.last.State.Field; field.Label != "Password again" || !field.Holds.Secret() {
		t.Errorf("it asks for %+v", field)
	}
	p.submit("text", doortest.Password).press("C\r").waitFor("Stock: 21").hangUp()
	openTab(t, s.Server, p.cookie, "plain", "at."+p.last.State.Bookmark).waitFor("Stock: 21")
}
