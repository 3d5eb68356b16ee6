package browser

import "testing"

const cursorShows = `getComputedStyle(document.querySelector(".cursor"), "::before").content !== "none"`

func hasFocus(e element) string { return "document.activeElement === " + e }

func TestATerminalsKeysTheKeypadAndCtrlZ(t *testing.T) {
	b := open(t, desktop, serve(t, "", smallDeal()).url).sitDown()
	b.want("!(" + cursorShows + ")")
	b.keys("a", "c").want(liesOn("7H", "column C")).want(cursorShows)
	for _, z := range []string{"z", "Z"} { // the second with Caps Lock
		b.key("z", control|shift).answered().want(liesOn("7H", "column C"))
		b.key(z, control).answered().want(liesOn("7H", "column A"))
		b.keys("a", "c")
	}

	// The keypad without Num Lock, and with it.
	b.keys("ArrowLeft", "ArrowUp").want(liesOn("AS", "suit stack of spades"))
	b.keys("6", "6", "6", "Clear", "4", "4", " ").want(liesOn("6C", "column C"))

	// A button that was clicked does not take the key that draws.
	b.press("Undo").keys("Enter").want(button("Stock 23")).want(liesOn("6C", "column E"))
}

func TestTabAndEnterPlayAndKeepTheFocus(t *testing.T) {
	b := open(t, keysOnly, serve(t, "", smallDeal()).url).sitDown()
	b.press("Stock").keys("Enter", " ").want(hasFocus(button("Stock 21")))
	b.use(card("AS")).want(liesOn("AS", "suit stack of spades")).want(hasFocus(card("AS")))

	b.use(card("7H")).want(hasFocus(button("Move to column C")))
	b.keys("Escape").want("!" + button("Move to")).want(hasFocus(card("7H")))
	b.keys("Enter").press("Move to column D").want(liesOn("7H", "column D")).want(hasFocus(card("7H")))
}

func TestASheetGivesTheFocusBack(t *testing.T) {
	b := open(t, keysOnly, serve(t, "").url).sitDown().press("Stock")
	b.press("New deal").want(`document.activeElement.closest("dialog[open]")`)
	b.keys("Escape").want(hasFocus(button("New deal")))
	b.keys("Enter").press("No").want(hasFocus(button("New deal")))
	b.keys("Enter").press("Yes", "Share a link").want(`document.activeElement.closest("dialog[open]")`)
	b.keys("Escape").waitTrue(hasFocus(button("Share a link")))
	b.keys("n").waitTrue(button("Stock 24"))
}
