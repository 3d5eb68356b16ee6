package event

import (
	"fmt"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

const firstWeek = "Week of 2027-01-04"

func (in *installation) wantStandings(name, want string) {
	in.t.Helper()
	got := ""
	for _, s := range must(in.Tournament(name)).Standings.Rows {
		got += fmt.Sprintf("%d %s %v/%v; ", s.Place, s.Name, s.Figures[game.Points], s.Figures[game.Games])
	}
	if got != want {
		in.t.Errorf("the standings are %q, want %q", got, want)
	}
}

func TestPointsAreForEntrantsBeatenOnEachDeal(t *testing.T) {
	in := install(t)
	in.ok(in.OpenWeek(t.Context()))
	for _, p := range []struct {
		name  string
		cards []int
	}{{"ada", []int{52, 5, 3}}, {"bob", []int{52, 5}}, {"cy", []int{10, 9}}} {
		for i, cards := range p.cards {
			table := must(in.Play(in.call(p.name), firstWeek))
			if p.name == "bob" && i == 0 {
				// A whole pass of the stock makes his the longer win.
				for range 9 {
					in.ok(table.Play(draw))
				}
			}
			in.ok(in.playUp(table, cards).End())
		}
	}
	in.wantStandings(firstWeek, "1 ada 4.5/3; 2 cy 2.0/2; 3 bob 1.5/2; ")

	ada := in.call("ada")
	if left, _ := ada.GamesLeft(game.Classic); left != 5 || len(must(in.games.MonthsLeaders()).Rows) > 0 {
		t.Errorf("the attempts left %d games, or reached the monthly board", left)
	}
	in.ok(in.store.Players.SetBanned(ada.ID, true))
	in.wantStandings(firstWeek, "1 bob 1.0/2; 1 cy 1.0/2; ")
}

func TestThereIsOneAttemptWithNoAids(t *testing.T) {
	in := install(t)
	board := must(game.BoardByID("tournament-standard3"))
	planned := store.Tournament{Name: "Cup", Board: board, First: "2027-01-05", Last: "2027-01-06"}
	in.ok(in.Create(t.Context(), planned, 1))
	_, err := in.Play(in.call("ada"), "cup")
	in.refused(err, "begins on 2027-01-05")

	in.pass(24 * time.Hour)
	table := must(in.Play(in.call("ada"), "cup"))
	in.ok(table.Play(draw))
	in.refused(table.Undo(), "no undo")
	_, err = table.Hint(t.Context())
	in.refused(err, "no hints")
	if again := must(in.Play(in.call("ada"), "cup")); again.Moves() != 1 {
		t.Error("a second call was dealt the cards afresh")
	}
	in.ok(table.End())

	// Having the result struck must not buy another look.
	_, err = in.store.Results.Remove(must(in.Tournament("cup")).Entries[0].Result, func(*store.Record) {})
	in.ok(err)
	_, err = in.Play(in.call("ada"), "cup")
	in.refused(err, "played every deal")
}

func TestGamesOpenToThoseWhoHavePlayedAndThenToAll(t *testing.T) {
	in := install(t)
	in.ok(in.OpenWeek(t.Context()))
	ada, bob, cy := in.call("ada"), in.call("bob"), in.call("cy")
	in.ok(in.playUp(must(in.Play(ada, firstWeek)), 4).End())
	in.playUp(must(in.Play(bob, firstWeek)), 7)
	week := must(in.Tournament(firstWeek))
	for _, p := range []string{"bob", "cy"} {
		_, err := in.Watch(in.call(p), week, week.Entries[0])
		in.refused(err, "when you have played it")
	}
	_, err := ada.PractiseFrom(must(in.Watch(ada, week, week.Entries[0])), 0)
	in.refused(err, "stays closed")

	// Bob's attempt is scored as it stands, though he never comes back.
	in.pass(7 * 24 * time.Hour)
	in.wantStandings(firstWeek, "1 bob 1.0/1; 0 ada 0.0/1; ")
	week = must(in.Tournament(firstWeek))
	must(cy.PractiseFrom(must(in.Watch(cy, week, week.Entries[1])), 0))
}

func TestAMoveAfterTheEndIsNotPlayed(t *testing.T) {
	in := install(t)
	in.ok(in.OpenWeek(t.Context()))
	table := must(in.Play(in.call("ada"), firstWeek))
	in.now = time.Date(2027, 1, 11, 0, 0, 0, 0, time.UTC)
	if in.ok(table.Play(draw)); table.Outcome() == nil || table.Outcome().Moves != 0 {
		t.Errorf("the game goes on, or took the move: %+v", table.Outcome())
	}
}

func TestAMergeKeepsTheFirstOfTwoAttempts(t *testing.T) {
	in := install(t)
	in.ok(in.OpenWeek(t.Context()))
	scout, ada := in.call("scout"), in.call("ada")
	in.ok(in.playUp(must(in.Play(scout, firstWeek)), 2).End())
	in.playUp(must(in.Play(scout, firstWeek)), 3)
	in.ok(in.playUp(must(in.Play(ada, firstWeek)), 52).End())
	in.ok(in.games.Merge(scout.ID, ada.ID))
	got := ""
	for _, e := range must(in.Tournament(firstWeek)).Entries {
		got += fmt.Sprintf("%s %d %t; ", e.Name, e.CardsUp, e.UnderWay)
	}
	if want := "ada 2 false; ada 3 false; "; got != want {
		t.Errorf("the entries are %q, want %q", got, want)
	}
}
