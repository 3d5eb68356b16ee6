package race

import "soldoor/door/internal/game"

// houseNames are by strength.
var houseNames = [...]string{"House (easy)", "House (fair)", "House (hard)"}

// HousesGame returns what the house played. Its moves are kept with the race, so a later
// house that plays otherwise changes no result.
func (r *Race) HousesGame() game.Replay {
	replay := Deal(r.Number)
	replay.Actions = r.House
	return replay
}

// SeatHouse fills in the rival's side of a race against the house.
func (r *Race) SeatHouse() {
	r.Sides[Rival] = Side{
		Racer:   Racer{Name: houseNames[min(max(r.Strength, 0), len(houseNames)-1)]},
		Stage:   Finished,
		Showing: r.HousesGame().Showing(game.RaceTime),
	}
}
