package solver_test

import (
	"context"
	"fmt"
	"log"

	"soldoor/engine"
	"soldoor/engine/solver"
)

func Example() {
	position, err := engine.NewPosition(engine.Standard(3), engine.Numbered(1))
	if err != nil {
		log.Fatal(err)
	}
	result := solver.Solve(context.Background(), position, solver.DefaultBudget)
	for _, move := range result.Moves {
		if err := position.Apply(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(result.Verdict, position.Won())
	// Output: winnable true
}

func ExampleCoach() {
	var coach solver.Coach
	hint, err := coach.Hint(context.Background(), engine.Standard(3), engine.Numbered(107), nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(hint.Moves, hint.Reason)
	// Output: [AC-s] An ace always goes up: it starts its suit stack
}
