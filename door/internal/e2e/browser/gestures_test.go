package browser

import "testing"

func TestNothingIsPlayedUntilTheFingerLifts(t *testing.T) {
	b := open(t, smallPhone, serve(t, "", smallDeal()).url).sitDown()
	for _, e := range []element{button("Stock"), card("AS"), button("Hint")} {
		b.down(b.pointOn(e))
		b.touch("touchCancel")
	}
	b.dragBetween(b.pointOn(button("Stock")), b.pointOn(button("Stock")).plus(0, 150))

	// A drag that is cancelled over a place that would take the card, and one that becomes a pinch.
	from, to := b.pointOn(card("7H")), b.pointOn(card("8S"))
	b.down(from)
	b.moveTo(to)
	b.waitTrue(`document.querySelector(".dragged")`)
	b.touch("touchCancel")
	b.waitTrue(`!document.querySelector(".dragged")`)
	b.down(from)
	b.moveTo(to)
	b.touch("touchStart", to, to.plus(40, 120))
	b.touch("touchEnd")
	b.wantCommands().want(liesOn("7H", "column A"))

	b.press("Options").forgetCommands()
	from = b.pointOn(button("Left-handed"))
	b.down(from)
	for up := 30.0; up < 150; up += 30 {
		b.moveTo(from.plus(0, -up))
	}
	b.touch("touchEnd")
	b.waitTrue(`document.querySelector("main").scrollTop > 0`).wantCommands()
}

func TestADoubleTapPlaysOneCardAndLeavesTheNextScreenAlone(t *testing.T) {
	b := open(t, phone, serve(t, "", smallDeal()).url).sitDown()
	ace := b.pointOn(card("AS"))
	b.tapAt(ace).waitTrue(liesOn("AD", "column B")).tapAt(ace).answered()
	b.wantCommands("move").want(liesOn("AD", "column B"))

	newDeal := b.pointOn(button("New deal"))
	b.tapAt(newDeal).waitFor("End this game?").tapAt(newDeal).answered()
	b.wantCommands("end").waitFor("End this game?")
}

func TestDragging(t *testing.T) {
	for name, d := range map[string]device{"finger": phone, "mouse": desktop} {
		t.Run(name, func(t *testing.T) {
			b := open(t, d, serve(t, "", smallDeal()).url).sitDown()
			b.drag("7H", "column D").want(liesOn("7H", "column D"))
			b.drag("6C", "column G").want(liesOn("6C", "column E")).waitTrue(`document.querySelector("#message").innerText`)
			b.drag("6C", "column D").drag("7H", "column C").want(liesOn("6C", "column C"))
			b.drag("AS", "suit stack of hearts").want(liesOn("AS", "suit stack of spades"))

			// A card that is put back where it was is not played, though its corner is on a place for it.
			b.drag("8S", "column F").press("Stock").forgetCommands()
			talon := b.pointOn(card("7D"))
			b.down(talon)
			b.moveTo(b.pointOn(card("8C")))
			b.moveTo(talon.plus(15, 30))
			b.up(talon.plus(15, 30))
			b.answered().wantCommands().want(liesOn("7D", "talon"))

			// A tap that slips a little is still a tap.
			ace := b.pointOn(card("AD"))
			b.dragBetween(ace, ace.plus(8, 3)).waitTrue(liesOn("AD", "suit stack of diamonds"))
		})
	}
}

func TestEscapeCancelsAMousesDrag(t *testing.T) {
	b := open(t, desktop, serve(t, "", smallDeal()).url).sitDown()
	from := b.pointOn(card("7H"))
	b.down(from)
	b.moveTo(from.plus(20, 0))
	b.keys("Escape").forgetCommands().up(from.plus(20, 0))
	b.wantCommands().want(liesOn("7H", "column A"))
}

func TestAClickOutlivesTheAnswerToTheLast(t *testing.T) {
	line := relayTo(serve(t, "", smallDeal()))
	b := open(t, desktop, line.url).sitDown()
	stock := b.pointOn(button("Stock"))
	line.fallSilent()
	b.tapAt(stock).down(stock)
	line.speak()
	b.waitTrue(button("Stock 23")).up(stock)
	b.answered().want(button("Stock 22"))
}

func TestWithTapToMoveOffATapPicksUp(t *testing.T) {
	b := open(t, phone, serve(t, "", smallDeal()).url).sitDownWith("Tap to move")
	b.use(card("7H")).want(button("Move to column C")).use(card("7H")).want("!" + button("Move to"))
	b.use(card("7H")).wantCommands().press("Move to column D").want(liesOn("7H", "column D"))
	ace := b.pointOn(card("AS"))
	b.tapAt(ace).tapAt(ace).answered().want(liesOn("AS", "suit stack of spades"))
}

func TestClassicMovesARunWhole(t *testing.T) {
	onlyIfThorough(t)
	b := open(t, phone, serve(t, "", smallDeal()).url).signUp("Ada").press("Classic")
	b.drag("7H", "column C").drag("6C", "column C")
	b.drag("7H", "column D").want(liesOn("7H", "column C"))

	from, to := b.pointOn(card("7H")), b.pointOn(card("9D"))
	b.down(from)
	b.moveTo(to)
	b.waitTrue(`document.querySelectorAll(".dragged").length === 3`).up(to)
	b.answered().want(liesOn("8S", "column F")).want(liesOn("6C", "column F"))
	b.want("!" + button("Undo")).want("!" + button("Hint"))
}

func TestDrawThreeOnAMirroredTable(t *testing.T) {
	onlyIfThorough(t)
	b := open(t, smallPhone, serve(t, "", smallDeal()).url).signUp("Ada")
	b.press("Options", "Draw 3", "Left-handed", "Show hints").back().press("Standard", "Stock 24")
	b.want("!" + button("Hint")).want("!" + card("4H")).want(button("Stock 21"))
	for _, d := range []device{turnedPhone, smallPhone} {
		b.turnInto(d)
		b.waitTrue(`document.querySelector("#felt") && !probe.pileFaults().length`)
		stock, top, stack := b.pointOn(button("Stock")), b.pointOn(card("AH")), b.pointOn(group("suit stack of clubs"))
		if stock.X < top.X || d == smallPhone && top.X < stack.X {
			b.fail("the stock is at %v, the talon at %v and a suit stack at %v", stock, top, stack)
		}
	}
	b.use(card("AH")).want(liesOn("AH", "suit stack of hearts")).want(liesOn("4H", "talon"))
}
