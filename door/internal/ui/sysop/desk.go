// Package sysop is the sysop's menu: screens over the operations that the commands use.
// Unlike the other screens it stands above package admin, and is handed to them as a route.
package sysop

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"soldoor/door/internal/admin"
	"soldoor/door/internal/clock"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
)

// A desk is one sysop's way to the operations.
type desk struct {
	visit *screen.Visit
	// unchecked is for [desk.with] alone.
	unchecked *admin.Admin
}

// Opener returns the route to the sysop's menu.
func Opener(operations *admin.Admin) func(*screen.Visit) screen.Step {
	return func(v *screen.Visit) screen.Step { return desk{visit: v, unchecked: operations}.openMenu() }
}

// An action reads or changes something.
type action func(*admin.Admin) (screen.Step, error)

// with does an action if the caller has the right at this moment, and has the log say who they are.
func (d desk) with(do action) screen.Step {
	v := d.visit
	if err := v.CheckSysop(); err != nil {
		return v.ToMenu().With(err).DroppingKeys()
	}
	log := v.Log
	if !v.Caller.AtShell {
		log = log.With("by", fmt.Sprintf("%s (#%d)", v.Player.Name, v.Player.ID))
	}
	step, err := do(d.unchecked.LoggingTo(log))
	if err != nil {
		// A sysop is told the cause, which other callers are spared.
		step.Say = view.Plain(sentence(err.Error()))
		return step.DroppingKeys()
	}
	return step
}

// slowly is with for an action that may take seconds.
func (d desk) slowly(waiting string, do func(context.Context, *admin.Admin) (screen.Step, error)) screen.Step {
	return screen.Slowly(waiting, func(ctx context.Context) screen.Step {
		return d.with(func(a *admin.Admin) (screen.Step, error) { return do(ctx, a) })
	})
}

// ask does an action after a yes.
func (d desk) ask(question string, do action) screen.Step {
	return screen.Ask(question, func() screen.Step { return d.with(do) })
}

// thenTo ends an action at a screen that is read afresh, since even one that fails may have
// changed something.
func thenTo(next func() screen.Step, done string, err error) (screen.Step, error) {
	step := next()
	if step.Say == nil && step.Err == nil {
		step = step.Saying(done)
	}
	return step, err
}

// form returns one for a line of text. An empty line goes back, as Esc does.
func form(title, label string, limit int, back func() screen.Step, done func(string) screen.Step) *screen.Form {
	f := &screen.Form{Form: view.Form{Label: label, Limit: limit}, Title: title, Cancel: back}
	f.Done = func(text string) screen.Step {
		if strings.TrimSpace(text) == "" {
			return back()
		}
		return done(text)
	}
	return f
}

var errOwnRecord = errors.New("that is your own record, and you would shut yourself out")

// sentence makes one of words that were written to follow "soldoor: ".
func sentence(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(words[size:], ".") + "."
}

func (d desk) moment(t time.Time) string { return clock.Moment(t, d.visit.Settings.Zone()) }
