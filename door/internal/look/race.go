package look

import (
	"fmt"

	"soldoor/door/internal/view"
	"soldoor/engine"
)

// raceTrack returns two racers' bars side by side. The leader's stands out.
func (s Style) raceTrack(race *view.Race) string {
	cols, _ := s.size()
	myName := cut(s.words(race.Mine.Name), cols/6)
	rivalsName := cut(s.words(race.Rivals.Name), cols/6)
	cells := (cols - width(myName+rivalsName) - len(" x 52   x 52 ")) / 2
	lane := func(name string, cardsUp, others int, ahead ink) string {
		color := body
		if cardsUp > others {
			color = ahead
		}
		bar := meter(cardsUp, len(engine.Deal{}), cells, color)
		return fmt.Sprintf("%s %s %s", color.on(name), bar, color.on(fmt.Sprintf("%2d", cardsUp)))
	}
	mine, rivals := race.Mine.CardsUp, race.Rivals.CardsUp
	return lane(myName, mine, rivals, good) + "  " + lane(rivalsName, rivals, mine, alarm)
}
