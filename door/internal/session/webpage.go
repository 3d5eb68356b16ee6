package session

import (
	"context"
	"errors"
	"reflect"
	"time"

	"soldoor/door/internal/line"
	"soldoor/door/internal/look"
	"soldoor/door/internal/page"
	"soldoor/door/internal/ui"
	"soldoor/door/internal/view"
)

var (
	errMoved     = errors.New("moved")
	errSignedOut = errors.New("signed out")
	signedOut    = ending{reason: "signed out", farewell: "You have signed out in another window.", signsOut: true}
	moved        = ending{reason: "moved", farewell: "This game has gone on in another window."}
	faulted      = ending{reason: "storage fault", farewell: "The database has a fault. Calling again…"}
)

// A pageFront makes updates of views.
type pageFront interface {
	view.Front
	Update(v *view.View, onlyFigures bool) page.Update
	Waiting(*view.View) page.Update
}

// A webPage is the front of a call from the game's own web page.
type webPage struct {
	*session
	line  line.Page
	page  pageFront
	inbox *inbox
	seat  *seat
	away  bool
	noted signIn // as the seat has it
	// typedAhead counts the waiting messages that are not to be obeyed.
	typedAhead int
	next       page.Update // what is to go with the next view
}

func (w *webPage) begin(ctx context.Context, cancel context.CancelCauseFunc, services ui.Services) {
	hello := w.line.Hello()
	w.inbox = readPage(w.line, cancel, services.Log)
	w.timers.forPage()
	pictures := look.PicturesOf(services.Settings.Config, services.Log)
	w.page = page.NewFront(services.Settings.Config().Name, pictures.Of)
	if hello.Plain {
		w.page = transcript{Terminal: look.NewTranscript(), state: new(page.State)}
	}
	earlier := w.Seats.claim(hello)
	w.seat = w.Seats.occupy(earlier, func(cause error) {
		cancel(cause)
		w.cutIfStalled()
	})
	w.next.Seat, w.noted = &w.seat.Seat, w.seat.signIn
	w.refuseIfClosed(services)
	if err := w.takeUpScreens(services, hello, earlier); err != nil {
		w.end(faulted)
	}
	w.checkLimits(time.Now())
	w.fulfil(ctx)
	w.show(false)
}

// takeUpScreens goes back to those of an earlier call, or else starts afresh.
func (w *webPage) takeUpScreens(services ui.Services, hello line.Hello, earlier *seat) error {
	if earlier != nil {
		w.ui = earlier.screens
		if w.ending != nil {
			return nil
		}
		if resumed, err := w.ui.Resume(services, w.Caller, w.Presence, w.page); resumed || err != nil {
			return err
		}
	}
	w.ui = ui.New(services, w.Caller, w.Presence, w.page)
	if w.ending != nil {
		return nil
	}
	return w.ui.Enter(hello.Token, hello.Bookmark)
}

func (w *webPage) ready() <-chan struct{} { return w.inbox.ready }

func (w *webPage) takeInput(ctx context.Context) {
	for len(w.inbox.messages) > 0 && w.ending == nil {
		m := <-w.inbox.messages
		if w.typedAhead > 0 {
			w.typedAhead--
			m.stale = true
		}
		if m.Away != nil {
			w.away = *m.Away
			w.ui.SetAway(w.away)
		}
		if !w.away {
			w.timers.keyPressed()
		}
		if m.Number != 0 {
			w.obey(ctx, m)
		}
	}
	w.show(false)
}

func (w *webPage) obey(ctx context.Context, m arrival) {
	v := w.ui.View()
	// Lines of text are read as they come, and may be typed ahead of.
	plain := w.line.Hello().Plain
	if !m.stale && (plain || m.MadeOn(v)) {
		w.ui.SetAway(false)
		w.ui.Do(m.Input(v))
		w.fulfil(ctx)
	}
	w.next.Done = m.Number
	if plain {
		w.show(false)
	}
}

func (w *webPage) lineChanged() {}

func (w *webPage) wake(context.Context, time.Time) {}

func (w *webPage) tick() (moreThanFigures bool) { return false }

func (w *webPage) redraws() bool { return w.page.Abilities(view.Looks{}).Redraws }

func (w *webPage) grant(r ui.Request) {
	if r.Clipboard != "" {
		w.next.Copy = r.Clipboard
	}
	plain, isPlain := w.page.(transcript)
	if isPlain && r.Redraw {
		plain.Forget()
	}
	if isPlain && r.DropKeys {
		w.typedAhead = len(w.inbox.messages)
	}
}

func (w *webPage) show(onlyFigures bool) {
	if w.ending != nil {
		return
	}
	w.noteEngaged()
	if token, lasting := w.ui.NewToken(); token != "" {
		w.next.Grant = w.line.Grant(token, lasting)
	}
	w.noteSignIn()
	w.send(w.page.Update(w.ui.View(), onlyFigures))

	pace := w.ui.Pace(!w.away && w.timers.active())
	wanted := pace.Needed || w.redraws() && !w.away
	w.timers.tickAt = after(pace.After, wanted && pace.After > 0)
}

func (w *webPage) noteSignIn() {
	if now := (signIn{isAccount: !w.ui.IsGuests(), token: w.ui.Token()}); now != w.noted {
		w.noted = now
		w.Seats.noteSignIn(w.seat, now)
	}
}

func (w *webPage) send(u page.Update) {
	u.Done, u.Seat, u.Grant, u.Copy = w.next.Done, w.next.Seat, w.next.Grant, w.next.Copy
	w.next = page.Update{}
	if !reflect.ValueOf(u).IsZero() {
		u.Now = w.inbox.now()
		w.write(u.Encode())
	}
}

func (w *webPage) prepareWaiting(v *view.View) (show func(), release func()) {
	waiting := w.page.Waiting(v)
	return func() {
		waiting.Now = w.inbox.now()
		w.write(waiting.Encode())
	}, func() {}
}

// part keeps the way back open, unless the caller has left or been sent away.
func (w *webPage) part(context.Context) {
	e := *w.ending
	last := page.Update{Ended: page.ForGood, Farewell: e.farewell}
	if e.reason == quit || e.signsOut {
		w.ui.Close()
		w.ui.SignOut()
		w.line.Revoke(w.ui.Token())
		if e.reason == quit {
			w.Seats.signOut(w.seat)
		}
		w.leaveSeat(nil)
	} else {
		if silence := w.inbox.silence(); silence > staleAfter {
			w.ui.Abandoned(silence)
		}
		w.ui.Suspend()
		last.State = w.page.Update(w.ui.View(), false).State // its bookmark may be all that a restart leaves
		w.leaveSeat(w.ui)
	}
	switch {
	case e.reason == quit:
		last.Ended = page.Left
	case e.reason == idle, e == madeRoom:
		last = page.Update{Ended: page.ForNow}
	case e == shutDown:
		last.Ended, last.Farewell = page.ForNow, "The game is restarting. Calling again…"
	case e == faulted:
		// The page keeps its own bookmark, and with no state it goes on lengthening its pauses.
		last.Ended, last.State = page.ForNow, nil
	}
	if e.farewell != "" {
		w.send(last)
	}
}

func (w *webPage) leaveSeat(screens *ui.UI) {
	if w.seat == nil {
		return
	}
	keepFor := keptTime
	if screens != nil && screens.HasUnsaved() {
		keepFor = unsavedTime
	}
	if screens != nil && !screens.SignedIn() {
		screens = nil
	}
	if screens != nil {
		w.noteSignIn()
	}
	w.Seats.leave(w.seat, screens, keepFor)
	w.seat = nil
}

func (w *webPage) apologize(words string) {
	w.leaveSeat(nil)
	w.write(page.Update{Ended: page.ForGood, Farewell: words}.Encode())
}
