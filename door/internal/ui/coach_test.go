package ui

import (
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/look"
	"soldoor/door/internal/view"
)

func (g *guest) mustShow(texts ...string) {
	g.t.Helper()
	words := strings.Join(strings.Fields(g.picture()), " ")
	for _, text := range texts {
		if !strings.Contains(words, text) {
			g.t.Fatalf("no %q in:\n%s", text, g.picture())
		}
	}
}

func (g *guest) figure(name string) string {
	figures := g.view().Figures
	return figures[slices.IndexFunc(figures, func(f view.Figure) bool { return f.Name == name })].Value.Text
}

func (g *guest) review() *view.Review { return g.view().Body.(*view.Table).Review }

func (g *guest) awaitVerdict() {
	for g.Pace(true).Needed {
		runtime.Gosched()
		g.Tick()
	}
}

func TestHintGivesItsReason(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S+")
	if said := g.view().Message.Text.String(); !regexp.MustCompile(`^Hint: .+\. [A-Z].{15,}\.$`).MatchString(said) {
		t.Errorf("the hint says %q", said)
	}
}

func TestTheLastHintInHandNamesThePriceOfMore(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S")
	for _, want := range []bool{false, false, true} {
		g.press("+")
		said := g.view().Message.Text.String()
		if strings.Contains(said, "Hints now cost 5 points.") != want {
			t.Errorf("the hint says %q", said)
		}
	}
}

func TestReview(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S++++\r\r-NY")
	score := g.figure("Score")
	g.press("V7")
	if g.review().At != 0 {
		t.Error("a key was not answered while the review was under way")
	}
	g.awaitVerdict()
	g.press("1")
	end := g.review()
	if got := g.figure("Score"); got != score || len(end.Chances) != end.Moves+1 {
		t.Errorf("score %s, want %s; %d chances for %d moves", got, score, len(end.Chances), end.Moves)
	}
	if len(end.Mistakes) == 0 || end.Better == nil {
		t.Fatalf("to stop so early is no mistake: %+v", end)
	}

	for _, size := range [][2]int{{40, 24}, {53, 20}, {58, 30}, {79, 22}, {80, 24}, {132, 43}, {160, 50}} {
		g.terminal.SetFacts(window(size[0], size[1]))
		g.press("1")
		g.mustShow("100%", end.Words[0].String(), end.Words[1].String(), "Q leave")
		y := slices.IndexFunc(g.rows(), func(row string) bool { return strings.Contains(row, "100% ") })
		beforeScale, _, _ := strings.Cut(g.rows()[y], "100% ")
		g.click(look.Point{X: len([]rune(beforeScale + "100% ")), Y: y})
		if at := g.review().At; at != 0 {
			t.Errorf("at %v, a click on the graph's start shows move %d", size, at)
		}
	}

	g.terminal.SetFacts(look.Facts{})
	g.press("1")
	printed := strings.Join(strings.Fields(g.printed()), " ")
	for _, words := range []string{fmt.Sprintf("at the deal %d%%", end.Chances[0]), end.Words[0].String()} {
		if !strings.Contains(printed, words) {
			t.Errorf("no %q in %q", words, printed)
		}
	}

	g.press("4")
	reviewed := g.view().Body.(*view.Table).Piles
	g.press("P")
	if practice := g.view().Body.(*view.Table); fmt.Sprint(practice.Piles) != fmt.Sprint(reviewed) || practice.Cursor == nil {
		t.Errorf("practice starts from %v, want %v", practice.Piles, reviewed)
	}
}

func TestPracticeFromAMoveSaysWhyItsScoreIsHigher(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S+++++NYV") // the last two hints cost 5 each
	reviewed, _ := strconv.Atoi(g.figure("Score"))
	g.press("P")
	g.mustShow(fmt.Sprint("Score ", reviewed+10), "gets back what time, hints and undos had cost")
}

func TestABetterMovesTagNamesItsCard(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S\rNYV")
	g.awaitVerdict()
	better := g.review().Better
	if better == nil || better.IsDraw() {
		t.Fatalf("the better move is %v", better)
	}
	g.mustShow("▲" + view.CardName(better.Card))
}

func TestFirstGamePointsOutEachKeyOnce(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("S")
	g.mustShow("S swaps this deal for an easy one")
	var tips []string
	for range 60 {
		g.press("\r")
		if tip := g.view().KeysTip; tip != "" {
			tips = append(tips, tip)
		}
	}
	all := strings.Join(tips, "\n")
	for _, words := range []string{"0 plays", "+ plays", "Enter turns", "N ends", ", then 8"} {
		if count := strings.Count(all, words); count != 1 {
			t.Errorf("%q is said %d times in:\n%s", words, count, all)
		}
	}
	g.press("ND")
	if g.shows("easy") {
		t.Errorf("the second game suggests an easy deal:\n%s", g.picture())
	}
}

func TestEasyDealsAreOnOffer(t *testing.T) {
	for keys, want := range map[string]string{
		"SS":      "This easy deal counts in your statistics",
		"OGGQS":   "This medium deal counts in your statistics",
		"Phard\r": "PRACTICE STANDARD",
	} {
		g := newGuest(t, asItComes)
		g.press(keys)
		g.mustShow(want)
	}
}

func TestTableHasTheMarksOfTheDocuments(t *testing.T) {
	g := newGuest(t, asItComes)
	g.press("C")
	for _, size := range [][2]int{{40, 24}, {53, 20}, {58, 30}, {79, 22}, {80, 24}} {
		g.terminal.SetFacts(window(size[0], size[1]))
		picture := g.picture()
		if !regexp.MustCompile(`24 ?║`).MatchString(picture) {
			t.Errorf("at %v the stock's count is not to its left:\n%s", size, picture)
		}
		if aces := regexp.MustCompile(`│ *A +│`).FindAllString(picture, -1); len(aces) != 4 {
			t.Errorf("at %v, %d suit stacks show an A:\n%s", size, len(aces), picture)
		}
	}
}

func TestARacesReviewSaysWhyItCannotBeTried(t *testing.T) {
	b := newBBS(t, window(80, 24))
	ada := b.call("Ada")
	ada.do("RP")
	b.pass(10 * time.Second)
	ada.putUp(1)
	ada.do("NY")
	ada.do("V", "REVIEW")
	ada.do("P", "Others have yet to play this deal")
}
