package play

import (
	"testing"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

func TestADaysTryAndAllowanceOutliveAWrongClock(t *testing.T) {
	in := install(t, nil)
	for name, years := range map[string]int{"ada": 1, "bob": -1} {
		p := in.call(name)
		in.lose(in.open(p, game.Classic))
		in.lose(in.open(p, game.Classic))
		try := in.open(p, game.Daily)
		in.play(try, engine.Move{}, engine.Move{})

		in.now = in.now.AddDate(years, 0, 0)
		in.lose(in.open(p, game.Classic))
		in.lose(in.open(p, game.Daily))
		in.now = in.now.AddDate(-years, 0, 0)

		p = in.call(name)
		equal(t, "games left", gamesLeft(p), 3)
		equal(t, "moves of the try", in.open(p, game.Daily).Moves(), 2)
		in.lose(in.open(p, game.Daily))
		equal(t, "moves of the next try", in.open(p, game.Daily).Moves(), 0)
	}
}

func TestABarFilledInTheFutureStartsAgain(t *testing.T) {
	d := store.Daily{Finished: "2027-10-20", Progress: game.FullProgress}
	equal(t, "progress", dailyAsOf("2026-10-20", d).Progress, 0)
}
