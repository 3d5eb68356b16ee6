package events

import (
	"context"

	"soldoor/door/internal/game"
	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
)

const raceTitle = "RACE"

// An Exit is where a race's own screen leads back to.
type Exit struct {
	Label string
	Go    func(*screen.Visit) screen.Step
}

func toRaces() Exit { return Exit{Label: "races", Go: OpenRaces} }

func nameOf(r race.Racer) view.Span { return view.Name(r.Name, r.ID) }

func findRival(v *screen.Visit) screen.Step {
	return screen.Slowly("Finding a rival...", func(ctx context.Context) screen.Step {
		id, err := v.Events.Pair(ctx, v.Player)
		if err != nil {
			return screen.Fail(err)
		}
		return startRace(v, id)
	})
}

// Challenge asks a player to a race, and goes to its screen. If they have asked first, it shows that.
func Challenge(v *screen.Visit, rival game.PlayerID, exit Exit) screen.Step {
	return screen.Slowly("Shuffling...", func(ctx context.Context) screen.Step {
		id, err := v.Events.Challenge(ctx, v.Player, rival)
		if err != nil {
			return screen.Fail(err)
		}
		return openRace(v, id, exit)
	})
}

// askRematch starts at once if the rival has asked for one too.
func askRematch(v *screen.Visit, rival game.PlayerID, exit Exit) screen.Step {
	return screen.Slowly("Shuffling...", func(ctx context.Context) screen.Step {
		id, err := v.Events.Challenge(ctx, v.Player, rival)
		if err != nil {
			return screen.Fail(err)
		}
		seen, err := v.Events.Race(v.Player, id)
		if err == nil && seen.Phase() == race.Invited {
			return startRace(v, id)
		}
		return openRace(v, id, exit)
	})
}

func startRace(v *screen.Visit, id int64) screen.Step {
	dealt, pacer, err := v.Events.Start(v.Player, id, v.Abilities().PaintTime)
	if err != nil {
		// It may have been called off a moment ago, which its own screen explains.
		if seen, _ := v.Events.Race(v.Player, id); seen.ID != 0 && !seen.MayPlay() {
			return OpenRace(v, id)
		}
		return screen.Fail(err)
	}
	afterwards := func() screen.Step { return OpenRace(v, id).DroppingKeys() }
	step := table.ShowAttempt(v, dealt, table.Attempt{
		Title: raceTitle,
		Rival: &table.Rival{Name: nameOf(pacer.Rival), CardsUp: pacer.CardsUp, GoesOn: pacer.GoesOn},
		Ended: func(*play.Outcome) screen.Step { return afterwards() },
		Gone:  afterwards,
	})
	if v.InPlay == dealt {
		step.Say = view.Plain("You race ").Add(nameOf(pacer.Rival)).Plain(". Most cards up in 8 minutes wins. Go!")
	}
	// Keys typed ahead were chosen without the cards.
	return step.DroppingKeys()
}
