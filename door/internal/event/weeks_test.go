package event

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

var fullStrength = flag.Bool("house", false, "have the simulated players race as the house does, which takes minutes")

// Twelve players come and go on a BBS where nothing runs between calls. They are
// of three strengths, by their number.
func TestEightWeeksOfDoors(t *testing.T) {
	in, dice := install(t), rand.New(rand.NewPCG(3, 4))
	nodes, start := []*Service{in.node(), in.node(), in.node()}, in.now
	cardsUp := map[string]map[string][]int{} // by tournament and player
	for day := range 8 * 7 {
		if in.now = start.AddDate(0, 0, day).Add(-11 * time.Hour); day%7 == 0 || day/7 == 4 && day%7 < 5 {
			continue // nobody calls on a Monday, nor for most of one week
		}
		var doors sync.WaitGroup
		for _, node := range nodes {
			doors.Go(func() {
				if err := node.Maintain(); err != nil {
					t.Error(err)
				} else if err := node.OpenWeek(t.Context()); err != nil {
					t.Error(err)
				}
			})
		}
		doors.Wait()
		week := "Week of " + string(game.DayOf(start.AddDate(0, 0, day/7*7)))
		for number := range 12 {
			// Player 0 stops calling after two weeks, and player 11 joins after five.
			if number == 0 && day > 14 || number == 11 && day < 35 || dice.IntN(4) > 0 && !*fullStrength {
				continue
			}
			p := in.call(fmt.Sprint("player", number))
			if table, err := in.Play(p, week); err == nil {
				cards := dice.IntN(4)
				in.ok(in.playUp(table, cards).End())
				if cardsUp[week] == nil {
					cardsUp[week] = map[string][]int{}
				}
				cardsUp[week][p.Name] = append(cardsUp[week][p.Name], cards)
			}
			if first := in.call("player0"); dice.IntN(6) == 0 {
				_, _ = in.Challenge(t.Context(), p, first.ID) // refused to that player themselves
			}
			if *fullStrength {
				_, table := in.start(p)
				in.playAs(p, table, solver.Strength(number%3))
				in.ok(in.Maintain())
			}
		}
	}
	in.pass(14 * 24 * time.Hour)

	db := must(sql.Open("sqlite", filepath.Join(in.dir, store.FileName)))
	defer db.Close()
	count := func(query string, args ...string) (n int) {
		in.ok(db.QueryRow(query, strings.Join(args, "")).Scan(&n))
		return n
	}
	for week, played := range cardsUp {
		closed := must(in.Tournament(week))
		var got []string
		for _, s := range closed.Standings.Winners() {
			got = append(got, s.Name)
		}
		slices.Sort(got)
		told := count("SELECT count(*) FROM news WHERE kind = 'tournament' AND instr(text, ?)", week)
		if want := bestOf(played); closed.State != store.TournamentClosed || told != 1 || !slices.Equal(got, want) {
			t.Errorf("%s is %s, was told %d times, and was won by %v, not %v", week, closed.State, told, got, want)
		}
	}
	const races = "SELECT count(*) FROM races WHERE state = ?"
	open, lapsed := count(races, "open"), count(races, "off")
	if len(cardsUp) != 8 || open > 0 || lapsed == 0 {
		t.Errorf("there were %d tournaments; %d races are open, and %d lapsed", len(cardsUp), open, lapsed)
	}
	if *fullStrength {
		wantRatingsInOrder(t, must(in.store.Races.Ratings()))
	}
}

// bestOf works the winners out again, from the rules as players are told them.
func bestOf(played map[string][]int) (best []string) {
	most := 1
	for name, mine := range played {
		halves := 0
		for other, theirs := range played {
			for deal, cards := range mine {
				switch {
				case other == name || cards == 0:
				case deal >= len(theirs) || cards > theirs[deal]:
					halves += 2
				case cards == theirs[deal] && cards < len(engine.Deal{}):
					halves++
				}
			}
		}
		if halves > most {
			most, best = halves, nil
		}
		if halves == most {
			best = append(best, name)
		}
	}
	slices.Sort(best)
	return best
}

func wantRatingsInOrder(t *testing.T, racers []race.Racer) {
	var sums, counts [3]int
	for _, r := range racers {
		var number int
		must(fmt.Sscanf(r.Name, "player%d", &number))
		sums[number%3] += r.Rating
		counts[number%3]++
	}
	easy, fair, hard := sums[0]/counts[0], sums[1]/counts[1], sums[2]/counts[2]
	if t.Logf("mean ratings: easy %d, fair %d, hard %d", easy, fair, hard); easy >= fair || fair >= hard {
		t.Error("they are not in order")
	}
}
