package engine_test

import (
	"fmt"
	"log"

	"soldoor/engine"
)

func Example() {
	game, err := engine.NewGame(engine.Classic(5), engine.Numbered(1))
	if err != nil {
		log.Fatal(err)
	}
	for _, text := range []string{"AD-s", "5C-b", "draw"} {
		move, err := engine.ParseMove(text)
		if err == nil {
			err = game.Do(engine.Action{Move: move})
		}
		fmt.Println(move, game.Score().Total(), err)
	}
	// Output:
	// AD-s 100 <nil>
	// 5C-b 100 Columns build down one rank at a time.
	// draw 100 <nil>
}
