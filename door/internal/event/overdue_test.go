package event

import (
	"testing"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
)

func TestEachReaderScoresARaceWhoseTimeHasRunOut(t *testing.T) {
	for name, read := range map[string]func(in *installation, p *play.Player, id int64){
		"Race":    func(in *installation, p *play.Player, id int64) { must(in.Race(p, id)) },
		"Waiting": func(in *installation, p *play.Player, _ int64) { must(in.Waiting(p)) },
		"Ratings": func(in *installation, _ *play.Player, _ int64) { must(in.Ratings()) },
		"Lists":   func(in *installation, _ *play.Player, _ int64) { must(in.Lists()) },
		"Games":   func(in *installation, p *play.Player, _ int64) { must(in.Games(p, 0, 1)) },
	} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			ada := in.call("ada")
			in.ok(in.Maintain())
			id, _ := in.start(ada)
			in.now = in.now.Add(10 * time.Minute)
			read(in, ada, id)
			if must(in.store.Races.Find(id)).State == race.Open {
				t.Error("the race is still open")
			}
		})
	}
}
