//go:build unix

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

const (
	// The level in a test's drop file is 50.
	sysopAt50 = "[door]\nsysop_level = 50\n"
	sysopAt51 = "[door]\nsysop_level = 51\n"

	sysopsMenu    = "Close the game"
	cameInClear   = "your password came in clear"
	behindAProxy  = "[limits]\nproxies = [\"127.0.0.1\"]\n[web]\nlisten = \"127.0.0.1:0\"\n"
	remoteAddress = "192.0.2.1"
)

func wantNoSysop(t *testing.T, c *doortest.Caller) {
	t.Helper()
	c.WaitMenu()
	if s := c.Screen(); s.Has("Sysop") {
		t.Errorf("the menu is:\n%s", s)
	}
	c.Do("!N", "On now")
	backToMenu(c)
}

// withSysop serves an installation on which Ada has an account and the sysop's menu.
func withSysop(t *testing.T, config string) (*doortest.Installation, *doortest.Server) {
	t.Helper()
	b := doortest.NewInstallation(t, config, classicDeal())
	s := b.Serve(binary)
	ada := s.Call(doortest.UTF8()).SignUp("Ada")
	wantNoSysop(t, ada)
	ada.Send("Q")
	ada.WaitClosed()
	chore(t, b, "players", "sysop", "Ada")
	return b, s
}

func TestALevelBringsTheSysopsMenuOnlyWhileItIsSet(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "")
	wantNoSysop(t, enterDoor(t, b, hostPipes(t), doorAda).Caller)
	b.Configure(sysopAt51)
	wantNoSysop(t, enterDoor(t, b, hostPipes(t), doorAda).Caller)

	b.Configure(sysopAt50)
	wantNoSysop(t, enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Guest", User: 2}).Caller)
	c := enterDoor(t, b, hostPipes(t), doorAda)
	c.Do("!", sysopsMenu)
	b.Configure(sysopAt51)
	c.Do("P", "no longer have")
	wantNoSysop(t, c.Caller)
}

func TestNothingThatRLoginSendsIsALevel(t *testing.T) {
	t.Parallel()
	b := doortest.NewInstallation(t, "[door]\nsysop_level = 1\n"+rloginOnLoopback)
	s := b.Serve(binary)
	conn := dialWay(t, s, "rlogin")
	_, err := conn.Write([]byte("\x00255\x00[TAG]Ada\x00level=255/255\x00"))
	hostMust(t, err)
	wantNoSysop(t, doortest.NewCaller(t, conn, doortest.CP437()))

	chore(t, b, "players", "sysop", "#1")
	callByRLogin(t, s, "[TAG]Ada").Do("!", sysopsMenu)
}

func TestTheRightIsCheckedAtTheAnswer(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	s.Call(doortest.UTF8()).SignUp("Bob")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	toPlayer(c, "!", "bob")
	c.Do("D", "(Y/N)")
	chore(t, b, "players", "sysop", "Ada", "--off")
	c.Do("Y", "no longer have")
	wantNoSysop(t, c)
	chore(t, b, "players", "show", "Bob")
}

func TestAPasswordInClearBringsNoSysopsMenu(t *testing.T) {
	t.Parallel()
	_, s := withSysop(t, behindAProxy)
	c := doortest.NewTelnetCaller(t, dialProxied(t, s.Addr, 1, remoteAddress+":5000"), doortest.UTF8()).SignIn("Ada")
	c.WaitFor(cameInClear, "SSH or HTTPS")
	wantNoSysop(t, c)

	inClear := signInOn(openRemoteTab(t, s, "http", nil)).waitFor(cameInClear)
	openRemoteTab(t, s, "https", inClear.cookie).waitFor(cameInClear)
	encrypted := signInOn(openRemoteTab(t, s, "https", nil)).waitFor(sysopsMenu)
	openRemoteTab(t, s, "https", encrypted.cookie).waitFor(sysopsMenu)
	openRemoteTab(t, s, "http", encrypted.cookie).waitFor(cameInClear)
}

// openRemoteTab comes through a listed proxy, and is bound for the sysop's menu.
func openRemoteTab(t *testing.T, s *doortest.Server, scheme string, cookie *http.Cookie, offers ...string) *tab {
	t.Helper()
	header := headersOf("X-Forwarded-For", remoteAddress, "X-Forwarded-Proto", scheme)
	if cookie != nil {
		header.Set("Cookie", cookie.Name+"="+cookie.Value)
	}
	return openTabWith(t, s, header, cookie, append(offers, "at.sysop")...)
}

func wantShown(t *testing.T, p *tab, text string) {
	t.Helper()
	if !strings.Contains(p.text(), text) {
		t.Errorf("%q is not in: %s", text, p.text())
	}
}

func TestATabThatComesBackHasNoMoreRightThanItsSignIn(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, behindAProxy)
	comeBack := func(p *tab, scheme string) *tab {
		return openRemoteTab(t, s, scheme, p.cookie, "tab."+p.last.Seat.Tab)
	}
	inClear := signInOn(openRemoteTab(t, s, "http", nil)).waitFor(cameInClear)
	wantShown(t, comeBack(inClear, "https"), cameInClear)

	atTheLog := func() *tab { return signInOn(openRemoteTab(t, s, "https", nil)).waitFor(sysopsMenu).press("G") }
	wantShown(t, comeBack(atTheLog(), "https"), "signed in")
	wantShown(t, comeBack(atTheLog(), "http"), cameInClear)
	dismissed := atTheLog()
	chore(t, b, "players", "sysop", "Ada", "--off")
	wantShown(t, comeBack(dismissed, "https"), "Boards and statistics")
}

func TestACookieFromAClearLineDoesNotShutTheSysopOut(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, behindAProxy)
	inClear := signInOn(openRemoteTab(t, s, "http", nil)).waitFor(cameInClear)
	chore(t, b, "close")
	back := openRemoteTab(t, s, "https", inClear.cookie, "tab."+inClear.last.Seat.Tab)
	signInOn(back.waitFor("only a sysop")).waitFor("Open the game")
}

func TestAListIsNoUseOnceTheRightHasGone(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("!P", "Search")
	chore(t, b, "players", "sysop", "Ada", "--off")
	c.Do("A", "no longer have")
}

func TestASysopWhoIsDismissedLeavesAClosedGame(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	chore(t, b, "close", "Back at six.")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	chore(t, b, "players", "sysop", "Ada", "--off")
	c.WaitClosed()
	c.WaitFor("Back at six.")
}

func TestOneSysopCannotTakeAnothersAccount(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, "")
	s.Call(doortest.UTF8()).SignUp("Bob")
	chore(t, b, "players", "sysop", "Bob")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	toPlayer(c, "!", "bob")
	c.Do("P", "Another sysop's password")

	atShell, _ := inPTY(t, b.Command(binary, "admin"))
	atShell.WaitFor("Players")
	toPlayer(atShell, "", "bob")
	atShell.Do("Pa new secret\ra new secret\r", "Changed the password of Bob.")
}

func TestTheSysopCannotMergeAwayTheirOwnRight(t *testing.T) {
	t.Parallel()
	_, s := withSysop(t, "")
	s.Call(doortest.UTF8()).SignUp("Bob")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	toPlayer(c, "!", "bob")
	c.Do("MB", "your own record")
}

func TestTheFirstPageFollowsTheGamesOpening(t *testing.T) {
	t.Parallel()
	b, s := withSysop(t, behindAProxy)
	chore(t, b, "close")
	p := openTab(t, s, nil).waitFor("only a sysop")
	chore(t, b, "open")
	p.give("play-now").waitFor("Stock")
}

func signInOn(p *tab) *tab {
	return p.press("I").submit("handle", "Ada", "password", doortest.Password)
}

func TestAnUnlistedProxyMakesNoCallerLocal(t *testing.T) {
	t.Parallel()
	_, s := withSysop(t, "[web]\nlisten = \"127.0.0.1:0\"\n")
	signInOn(openTabWith(t, s, headersOf("Host", remoteAddress), nil)).waitFor(cameInClear)
	signInOn(openTabWith(t, s, headersOf("X-Forwarded-For", remoteAddress), nil)).waitFor(cameInClear)
	signInOn(openTab(t, s, nil)).waitFor("Sysop")
}

func TestOnlyASysopComesInWhileTheGameIsClosed(t *testing.T) {
	t.Parallel()
	const words = "Back at six."
	b, s := withSysop(t, sysopAt51+behindAProxy)
	bob := openTab(t, s, nil).signUp("Bob")
	enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Cy", User: 3})
	chore(t, b, "players", "sysop", "Cy")
	chore(t, b, "close", words)

	for _, keys := range []string{"\r", "Newcomer\r", "Bob\r" + doortest.Password + "\r"} {
		c := s.Call(doortest.UTF8())
		c.WaitFor(words, "only a sysop")
		c.Send(keys)
		c.WaitClosed()
	}
	remote := doortest.NewTelnetCaller(t, dialProxied(t, s.Addr, 1, remoteAddress+":5000"), doortest.UTF8())
	remote.WaitFor(words)
	remote.WaitClosed()
	bob.hangUp()
	for _, back := range []*tab{bob.reload(s), openTab(t, s, bob.cookie)} {
		back.waitUntil("the end", func() bool { return back.last.Ended != "" && back.last.Farewell == words })
	}
	stranger := startDoor(t, b, hostPipes(t), b.WriteDrop(doortest.Drop{Alias: "Di", User: 4, Node: 4}), doortest.CP437())
	stranger.WaitFor(words)
	stranger.waitExit()
	if list, _ := b.Command(binary, "players", "list").Output(); strings.Count(string(list), "\n") != 4 {
		t.Errorf("a record has been made:\n%s", list)
	}

	signInOn(openTab(t, s, nil).waitFor(words)).waitFor("Sysop")
	enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Cy", User: 3, Node: 2}).WaitFor("Sysop")
	b.Configure(sysopAt50)
	enterDoor(t, b, hostPipes(t), doortest.Drop{Alias: "Ed", User: 5, Node: 5}).WaitFor("Sysop")
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.WaitFor("The game is closed")
	c.Do("!", "Closed")
	c.Do("O", "The game is open.")
	s.Call(doortest.UTF8()).Guest()
}

func TestTheSysopClosesTheGameFromWithin(t *testing.T) {
	t.Parallel()
	_, s := withSysop(t, "")
	guest := s.Call(doortest.UTF8()).Guest()
	c := s.Call(doortest.UTF8()).SignIn("Ada")
	c.Do("!C", "What callers are told")
	c.Do("Back at six.\r", "(Y/N)")
	c.Do("Y", "Open the game", "closed to all but sysops")
	guest.WaitFor("Closing within a minute. Back at six.")
}
