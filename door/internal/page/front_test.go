package page_test

import (
	"maps"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/door/internal/game"
	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// viewsOfAGame returns the table after each move.
func viewsOfAGame(t testing.TB) (views []*view.View) {
	deal, win := doortest.Ladder()
	g, err := game.NewReplay(game.Standard.Board(false), 0, deal).Play()
	for i := 0; err == nil && i < len(win); i++ {
		position := g.Position()
		views = append(views, &view.View{
			Screen: 1,
			Body:   &view.Table{Piles: view.PilesOf(&position), Cursor: new(view.Spot), MovesMade: i},
			Commands: []view.Command{
				{Name: view.Back, Label: "menu"},
				{Name: "undo", Label: "undo", Off: i == 0},
				{Name: "hint", Label: "hint"},
				{Name: "help", Label: "help"},
			},
		})
		err = g.Do(engine.Action{Move: win[i]})
	}
	if err != nil {
		t.Fatal(err)
	}
	return views
}

func TestChangesAddUpToWhatANewPageIsSent(t *testing.T) {
	apply := func(regions map[string]string, u page.Update) map[string]string {
		for _, region := range u.Regions {
			if region[0] == "stage" {
				maps.DeleteFunc(regions, func(id, _ string) bool { return id == "stock" || id == "column-a" })
			}
			regions[region[0]] = region[1]
		}
		return regions
	}
	views := viewsOfAGame(t)
	views[10] = &view.View{Screen: 2, Body: view.NewPage(view.Plain("Help"))}
	views[20].Link = "daily"
	views[30].Body.(*view.Table).Cursor = nil
	front, shown := page.NewFront("", nil), map[string]string{}
	for i, v := range views {
		apply(shown, front.Update(v, false))
		for id, want := range apply(map[string]string{}, page.NewFront("", nil).Update(v, false)) {
			if shown[id] != want {
				t.Fatalf("after %d moves %s is %q, want %q", i, id, shown[id], want)
			}
		}
	}
}

func BenchmarkMove(b *testing.B) {
	views, front := viewsOfAGame(b), page.NewFront("", nil)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		front.Update(views[i%len(views)], false).Encode()
	}
}
