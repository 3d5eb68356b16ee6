package screen

import (
	"context"
	"slices"

	"soldoor/door/internal/view"
)

// A Step is what follows from a command. The zero Step is nothing.
type Step struct {
	To  Screen
	Err error // is explained in place of Say
	Say view.Text
	// Announce tells those who cannot see it what has changed, unless there is more to say.
	Announce view.Text
	Ask      *Question

	// Work is slow, and is done before the next command. Waiting shows if it takes long.
	Work    func(context.Context) Step
	Waiting string

	Request
}

// A Request is what a step needs from the session.
type Request struct {
	DropKeys bool // forget what has been typed ahead
	Redraw   bool
	// OnlyFigures, after a tick, means that the rest of the view is as it was.
	OnlyFigures bool
	Clipboard   string
	Farewell    string // end the call with these words
	TurnedAway  bool   // the farewell is a refusal
}

// Go goes to a screen.
func Go(to Screen) Step { return Step{To: to} }

// Say shows a message.
func Say(words string) Step { return Step{}.Saying(words) }

// Fail explains an error, if there is one.
func Fail(err error) Step { return Step{Err: err} }

// Slowly does work that may keep the caller waiting, with words for that.
func Slowly(waiting string, work func(context.Context) Step) Step {
	return Step{Waiting: waiting, Work: work}
}

// TurnAway ends the call with a refusal.
func TurnAway(words string) Step { return Step{Request: Request{Farewell: words, TurnedAway: true}} }

// Redraw has the whole view sent again.
func Redraw() Step { return Step{Request: Request{Redraw: true}} }

// Saying returns the step with a message.
func (s Step) Saying(words string) Step {
	s.Say = view.Plain(words)
	return s
}

// With returns the step with an error, if there is one.
func (s Step) With(err error) Step {
	if err != nil {
		s.Err = err
	}
	return s
}

// DroppingKeys returns the step, after which nothing that was typed ahead is played.
func (s Step) DroppingKeys() Step {
	s.DropKeys = true
	return s
}

// A Question belongs to the screen that asked it, and goes when that goes.
type Question struct {
	view.Question
	answers  map[string]func() Step
	answered func() // may be nil
}

var (
	yes = view.Command{Name: "yes", Keys: "Y", Label: "yes"}
	no  = view.Command{Name: "no", Keys: "N", Label: "no"}
)

// Ask asks for yes or no. It drops the keys typed ahead, so that none of them can answer.
func Ask(question string, ifYes func() Step) Step {
	return Step{Ask: &Question{
		Question: view.Question{Text: question, Answers: []view.Command{yes, no}},
		answers:  map[string]func() Step{yes.Name: ifYes},
	}}.DroppingKeys()
}

// Or returns a step that asks, with one more answer.
func (s Step) Or(answer view.Command, then func() Step) Step {
	s.Ask.Answers = append(slices.Clip(s.Ask.Answers), answer)
	s.Ask.answers[answer.Name] = then
	return s
}

// Answer takes any input that is not another answer for no.
func (q *Question) Answer(in view.Input) Step {
	if q.answered != nil {
		q.answered()
	}
	if then, has := q.answers[in.Command]; has {
		return then()
	}
	return Step{Announce: view.Plain("No.")}
}
