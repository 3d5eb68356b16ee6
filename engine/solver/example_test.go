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

func ExampleGuide() {
	ctx, rules := context.Background(), engine.Vegas(3)
	var number uint64
	number, err := solver.WinnableDeal(ctx, rules, func() uint64 { number++; return number })
	if err != nil {
		log.Fatal(err)
	}
	position, err := engine.NewPosition(rules, engine.Numbered(number))
	if err != nil {
		log.Fatal(err)
	}

	var guide solver.Guide
	for move, ok := guide.Hint(ctx, position); ok; move, ok = guide.Hint(ctx, position) {
		if err := position.Apply(move); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(position.Won())
	// Output: true
}
