package ui

import (
	"context"

	"soldoor/ansi"
	"soldoor/door/internal/look"
)

// A screen is one state of the UI.
type screen interface {
	key(rune) step
	frame() *look.Frame
}

// A timed screen changes without a key.
type timed interface {
	pace(active bool) Pace
	tick() step
}

// A typed screen takes text in place of commands.
type typed interface{ edit(ansi.Event) step }

// A pointed screen takes the clicks that press no key.
type pointed interface {
	mouse(at look.Point, pressed bool) step
}

// A step is what follows from an event. The zero step is nothing.
type step struct {
	Request
	to  screen
	err error // is explained in place of say
	say string
	// announce tells a caller in plain mode what ANSI shows with a highlight.
	announce string
	answer   func(key rune) step        // makes say a question
	answers  []look.Legend              // those besides Y and N
	work     func(context.Context) step // is slow; say shows if it takes long
}

func say(text string) step { return step{say: text} }

// ask drops the keys typed ahead, so that none of them can answer.
func ask(question string, yes func() step) step {
	return step{say: question + " (Y/N)", answer: func(key rune) step {
		if key == 'Y' {
			return yes()
		}
		return step{announce: "No."}
	}}.droppingKeys()
}

func turnAway(words string) step { return step{Request: Request{Farewell: words, TurnedAway: true}} }

func redraw() step { return step{Request: Request{Redraw: true}} }

func (s step) saying(text string) step {
	s.say = text
	return s
}

func (s step) with(err error) step {
	if err != nil {
		s.err = err
	}
	return s
}

func (s step) droppingKeys() step {
	s.DropKeys = true
	return s
}
