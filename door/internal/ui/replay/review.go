package replay

import (
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// fillTime is how often a review that is under way is asked what it has found.
const fillTime = 40 * time.Millisecond

// ReviewCommand is for every screen that offers [Review].
var ReviewCommand = view.Command{Name: "review", Keys: "V", Label: "review"}

var (
	lastMistake = view.Command{
		Name: "last-mistake", Keys: "8", Label: "last mistake", Group: "mistakes",
	}
	nextMistake = view.Command{
		Name: "next-mistake", Keys: "2" + view.Enter, Label: "next mistake", Group: "mistakes",
		Leads: true, Primary: true,
	}
	tryAgain = view.Command{Name: "try-again", Keys: "P", Label: "try from here"}
	seek     = view.Command{Name: view.Seek, Unlisted: true}
)

// A review shows a game of the player's own on the table, under a graph of their chances.
type review struct {
	visit *screen.Visit
	game  play.Kept
	back  screen.Screen
	moves []engine.Move // those that stand
	// actions[n] is how many of the game's actions, undos among them, led to n of those moves.
	actions []int
	work    *play.Review
	found   solver.Analysis
	at      int // moves that are shown
}

var _ screen.Timed = (*review)(nil)

// Review goes over a game. It opens on the last position, where the verdict will come.
func Review(v *screen.Visit, kept play.Kept, back screen.Screen) screen.Step {
	work, err := v.Player.Review(kept)
	if err != nil {
		return screen.Fail(err)
	}
	moves := kept.Replay.Moves()
	return screen.Go(&review{
		visit:   v,
		game:    kept,
		back:    back,
		moves:   moves,
		actions: actionsBeforeMoves(kept.Replay.Actions),
		work:    work,
		at:      len(moves),
	})
}

// ReviewResult is Review for the game behind one of the player's own results.
func ReviewResult(v *screen.Visit, result int64, back screen.Screen) screen.Step {
	kept, err := v.Player.Watch(result)
	if err != nil {
		return screen.Fail(err)
	}
	return Review(v, kept, back)
}

// actionsBeforeMoves counts up to the moment when each position was left for good, or the game ended.
func actionsBeforeMoves(actions game.Actions) (counts []int) {
	for i := range actions.Len() {
		switch actions.At(i).Kind {
		case engine.Wait:
		case engine.Undo:
			counts = counts[:len(counts)-1]
		default:
			counts = append(counts, i)
		}
	}
	return append(counts, actions.Len())
}

func (r *review) Commands() []view.Command {
	back, on, first, last := stepBack, stepOn, toStart, toEnd
	back.Group, on.Group, on.Keys = "moves", "moves", "6"
	first.Cursor, last.Cursor = true, true // a finger has the graph
	none := r.found.Done && len(r.found.Mistakes) == 0
	return []view.Command{
		back, on, lastMistake.OffIf(none), nextMistake.OffIf(none), first, last,
		tryAgain.OffIf(r.game.Secret() || r.game.Won && r.at == len(r.moves)),
		seek, redraw, screen.BackCommand("leave", ""),
	}
}

func (r *review) Do(in view.Input) screen.Step {
	r.catchUp()
	switch in.Command {
	case stepBack.Name:
		r.goTo(r.at - 1)
	case stepOn.Name:
		r.goTo(r.at + 1)
	case toStart.Name:
		r.goTo(0)
	case toEnd.Name:
		r.goTo(len(r.moves))
	case seek.Name:
		r.goTo(in.Row - 1)
	case lastMistake.Name:
		return r.toMistake(-1)
	case nextMistake.Name:
		return r.toMistake(+1)
	case tryAgain.Name:
		return table.Practise(r.visit, r.game, r.actions[r.at])
	case redraw.Name:
		return screen.Redraw()
	case view.Back:
		return screen.Go(r.back)
	}
	return screen.Step{}
}

func (r *review) catchUp() {
	r.found = r.work.Found()
	// A mistake has been weighed with more care than the rest, and the graph must agree with its words.
	for _, mistake := range r.found.Mistakes {
		r.found.Chances[mistake.After] = mistake.BetterChance
	}
}

func (r *review) goTo(move int) { r.at = min(max(move, 0), len(r.moves)) }

// toMistake goes round the mistakes, by way of the verdict at the end.
func (r *review) toMistake(by int) screen.Step {
	stops := r.mistakes()
	switch {
	case len(stops) == 0 && r.found.Done:
		return screen.Say("No move in this game was a clear mistake.")
	case len(stops) == 0:
		return screen.Say("No mistake has been found so far.")
	}
	stops = slices.Compact(append(stops, len(r.moves)))
	if len(stops) == 1 && stops[0] == r.at {
		return screen.Say("No other mistake has been found.")
	}
	place, atStop := slices.BinarySearch(stops, r.at)
	if atStop || by < 0 {
		place += by
	}
	r.at = stops[screen.Around(place, len(stops))]
	return screen.Step{}
}

func (r *review) mistakes() (after []int) {
	for _, mistake := range r.found.Mistakes {
		after = append(after, mistake.After)
	}
	return after
}

func (r *review) Pace(bool) screen.Pace {
	if r.found.Done {
		return screen.Pace{}
	}
	return screen.Pace{After: fillTime, Needed: true}
}

func (r *review) Tick() screen.Step {
	before := r.found
	r.catchUp()
	same := len(r.found.Chances) == len(before.Chances) && r.found.Done == before.Done
	return screen.Step{Request: screen.Request{OnlyFigures: same}}
}
