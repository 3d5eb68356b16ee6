package look

import (
	"fmt"

	"soldoor/engine"
)

// A Lane is one racer's count of cards up.
type Lane struct {
	Name string
	Up   int
}

// Track returns two racers' bars side by side, for the message line. The leader's stands out.
func (s Style) Track(mine, theirs Lane) string {
	cols, _ := s.size()
	mine.Name, theirs.Name = cut(mine.Name, cols/6), cut(withoutInk(theirs.Name), cols/6)
	cells := (cols - width(mine.Name+theirs.Name) - len(" x 52   x 52 ")) / 2
	lane := func(l Lane, leads bool, ahead Ink) string {
		ink := body
		if leads {
			ink = ahead
		}
		return fmt.Sprintf("%s %s %s", ink.On(l.Name), meter(l.Up, len(engine.Deal{}), cells, ink), ink.On(fmt.Sprintf("%2d", l.Up)))
	}
	return lane(mine, mine.Up > theirs.Up, Good) + "  " + lane(theirs, theirs.Up > mine.Up, Alarm)
}
