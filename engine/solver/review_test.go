package solver

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"soldoor/engine"
)

// reviewed returns a finding, having replayed its wins.
func reviewed(t testing.TB, rules engine.Rules, deal engine.Deal, moves []engine.Move) Finding {
	f, err := Review(t.Context(), rules, deal, moves)
	if err != nil {
		t.Fatal(err)
	}
	start := dealt(t, rules, deal)
	if end := after(
		t,
		start,
		f.Win...); end.Won() != (f.Verdict == Winnable) ||
		(f.Cause == BadDeal) != (f.Verdict == Unwinnable) {
		t.Errorf("%+v, %v: got %+v", rules, deal, f)
	}
	placed := f.Rescue != nil
	if end := after(
		t,
		start,
		slices.Concat(moves[:f.LastWinnable], f.Rescue)...); placed && !end.Won() ||
		!placed && f.Cause > BadDeal {
		t.Errorf("%+v, %v: the rescue does not win: %+v", rules, deal, f)
	}
	if (f.Cause == GaveUp) != (placed && f.LastWinnable == len(moves)) {
		t.Errorf("%+v, %v: got %+v after %d moves", rules, deal, f, len(moves))
	}
	return f
}

// strayed follows a win until so many cards are unplayed, and then moves at random.
func strayed(t *testing.T, p engine.Position, win []engine.Move, left int, random *rand.Rand) (moves []engine.Move) {
	for len(unplayed(&p)) > left {
		p, moves = after(t, p, win[len(moves)]), win[:len(moves)+1:len(moves)+1]
	}
	for range 40 {
		if legal := p.Moves(); len(legal) > 0 {
			m := legal[random.IntN(len(legal))]
			p, moves = after(t, p, m), append(moves, m)
		}
	}
	return moves
}

// The rescue proves that the last winnable position is winnable, so plain
// search has only to confirm that the next is not.
func TestLastWinnableAgreesWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	for _, game := range games {
		confirmed := 0
		for n := uint64(0); confirmed < 2**scale && n < uint64(600**scale); n++ {
			deal := engine.Numbered(n)
			start := dealt(t, game.rules, deal)
			win := Solve(t.Context(), start, 200).Moves
			if win == nil {
				continue
			}
			moves := strayed(t, start, win, 10+random.IntN(16), random)
			// Pass over the games that are still alive or too large for plain search.
			if end := decide(t.Context(), after(t, start, moves...), 3); end.Verdict != Unwinnable {
				continue
			}
			f := reviewed(t, game.rules, deal, moves)
			if f.Rescue == nil || f.Cause == GaveUp {
				t.Fatalf("%s, deal %d: got %+v after %v", game.name, n, f, moves)
			}
			switch plainSearch(after(t, start, moves[:f.LastWinnable+1]...), (*engine.Position).Won, 2000) {
			case Winnable:
				t.Errorf("%s, deal %d can be won after move %d of %v", game.name, n, f.LastWinnable+1, moves)
			case Unwinnable:
				confirmed++
			}
		}
		t.Logf("%s: %d confirmed", game.name, confirmed)
		// With every card of the pack to hand, a late game is hardly ever lost.
		if confirmed == 0 && game.rules != engine.Standard(1) {
			t.Errorf("%s: plain search confirmed nothing", game.name)
		}
	}
}

func TestReviewFindsEveryCause(t *testing.T) {
	causes := map[Cause]int{}
	for n := range uint64(10 * *scale) {
		rules, deal := games[n%uint64(len(games))].rules, engine.Numbered(n)
		if decide(t.Context(), dealt(t, rules, deal), 2000).Verdict == Unknown {
			continue
		}
		if moves, won := playedBlind(t, rules, deal, Easy); !won {
			causes[reviewed(t, rules, deal, moves).Cause]++
		}
		causes[reviewed(t, rules, deal, nil).Cause]++
	}
	for _, cause := range []Cause{BadDeal, GaveUp, Mistake, BadLuck} {
		if causes[cause] == 0 {
			t.Errorf("no game had cause %d: %v", cause, causes)
		}
	}
}

// However early it is cut short, a review says less, and nothing different.
func TestReviewCutShortNeverGuesses(t *testing.T) {
	rules := engine.Vegas(3)
	for n := uint64(0); ; n++ {
		deal := engine.Numbered(n)
		moves, _ := playedBlind(t, rules, deal, Easy)
		if decide(t.Context(), dealt(t, rules, deal), 200).Verdict != Winnable {
			continue
		}
		whole := reviewed(t, rules, deal, moves)
		if whole.Cause != Mistake {
			continue
		}
		for asked := 0; ; asked += 1 + asked {
			f, err := Review(&endsAfter{t.Context(), asked}, rules, deal, moves)
			switch {
			case err != nil, f.Verdict == Unwinnable, f.Rescue != nil && f.LastWinnable != whole.LastWinnable,
				f.Cause != NotSure && f.Cause != Mistake, asked == 0 && !reflect.DeepEqual(f, Finding{}):
				t.Fatalf("cut short after %d rounds, it gave %+v and %v", asked, f, err)
			case f.Cause == Mistake:
				return
			}
		}
	}
}

func TestReviewRefusesWhatIsNoGame(t *testing.T) {
	deal := engine.Numbered(1)
	if _, err := Review(t.Context(), engine.Standard(2), deal, nil); err == nil {
		t.Error("bad rules were reviewed")
	}
	if _, err := Review(
		t.Context(),
		engine.Standard(1),
		deal,
		[]engine.Move{{Card: deal[1], To: engine.SuitStack}},
	); err == nil {
		t.Error("the move of a face-down card was reviewed")
	}
}

func TestLosingWithEveryCardSeenIsAMistake(t *testing.T) {
	rules, judged := engine.Vegas(3), 0
	for n := uint64(0); judged < 3 && n < 500; n++ {
		g := game{rules: rules, deal: engine.Numbered(n)}
		win := Solve(t.Context(), g.position(), 200).Moves
		for i := range win {
			g.moves = win[:i]
			if p := g.position(); !win[i].IsDraw() && p.LastPass() && g.look().unseen == 0 &&
				p.Apply(engine.Move{}) == nil &&
				decide(t.Context(), p, 200).Verdict == Unwinnable {
				if f := reviewed(
					t,
					rules,
					g.deal,
					g.then(engine.Move{}).moves,
				); f.Cause != Mistake ||
					f.LastWinnable != i {
					t.Errorf("deal %d, lost by a draw after %d moves: got %+v", n, i, f)
				}
				judged++
				break
			}
		}
	}
	if judged < 3 {
		t.Errorf("only %d games were judged", judged)
	}
}

func TestHouseFindsNoMistakeInItsOwnGames(t *testing.T) {
	rules, judged := engine.Standard(1), 0
	for n := uint64(0); judged < 2**scale; n++ {
		deal := engine.Numbered(n)
		if _, won := playedBlind(
			t,
			rules,
			deal,
			Hard,
		); won ||
			decide(t.Context(), dealt(t, rules, deal), 200).Verdict != Winnable {
			continue
		}
		if moves, won, _ := PlayBlind(t.Context(), rules, deal, Hard); !won {
			if judged++; reviewed(t, rules, deal, moves).Cause == Mistake {
				t.Errorf("deal %d is the house's own mistake", n)
			}
		}
	}
}
