package event

import (
	"testing"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
)

func TestEachReaderScoresARaceWhoseTimeHasRunOut(t *testing.T) {
	for name, read := range map[string]func(in *installation, p *play.Player, race int64){
		"Race":    func(in *installation, p *play.Player, race int64) { must(in.Race(p, race)) },
		"Waiting": func(in *installation, p *play.Player, _ int64) { must(in.Waiting(p)) },
		"Ratings": func(in *installation, _ *play.Player, _ int64) { must(in.Ratings()) },
		"Lists":   func(in *installation, _ *play.Player, _ int64) { must(in.Lists()) },
		"Record": func(in *installation, p *play.Player, _ int64) {
			_, _, err := in.Record(p, 1)
			in.ok(err)
		},
	} {
		t.Run(name, func(t *testing.T) {
			in := install(t)
			ada := in.call("ada")
			in.ok(in.Maintain())
			race, _ := in.start(ada)
			in.now = in.now.Add(10 * time.Minute)
			read(in, ada, race)
			if must(in.store.Races.Find(race)).State == store.RaceOpen {
				t.Error("the race is still open")
			}
		})
	}
}
