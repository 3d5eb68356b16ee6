package ui

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/store"
	"soldoor/engine"
	"soldoor/engine/solver"
)

type result struct {
	*UI
	outcome *play.Outcome
	place   int
	recap   play.Recap   // of a daily challenge
	review  *play.Review // of a lost game, once the solver has answered
}

func (u *UI) toResult(o *play.Outcome) {
	r := &result{UI: u, outcome: o}
	u.show(r)
	var err error
	switch {
	case o.Kind() == store.Challenge:
		r.recap, err = u.player.Recap(o.Day, recapLines)
	case !o.Practice && !u.player.IsGuest():
		r.place, err = u.player.Place(o.Board)
	}
	u.ok(err)
	if !o.Won && !o.Secret() {
		u.request.Work = func(ctx context.Context) {
			review := u.Games.Review(ctx, o)
			r.review = &review
		}
	}
}

func (r *result) watchable() bool { return r.review != nil && r.review.Verdict == solver.Winnable }

func (r *result) key(k key) {
	switch o := r.outcome; {
	case k == 'N':
		r.open(o.Kind())
	case k == 'R':
		r.replay(o)
	case k == 'W' && r.watchable():
		r.show(newWatch(r))
	case k == 'S' && r.recap.Finish.Won:
		r.toRecap(o.Day).share()
	case k == 'B':
		r.toBoards(o.Board)
	case k == 'Q' || k == escape || k == enter:
		r.toMenu()
	}
}

func (r *result) nextTick() time.Duration {
	if r.outcome.Kind() == store.Challenge {
		return r.untilCountdownMoves()
	}
	return 0
}

func (r *result) tick() {}

func (r *result) view() view {
	o := r.outcome
	const top = 9
	p := page{
		title:    gameTitle(o.Kind(), o.Practice),
		readings: append([]reading{scoreReading(o.Kind(), o.Score)}, r.gamesLeftReading(o.Kind())...),
		panels:   []panel{textAt(leftPanel, top, scoreSheet(o)...)},
		legends:  r.legends(),
	}
	banner := r.banner()
	if o.Kind() == store.Challenge {
		p.panels = append(p.panels, textAt(rightPanel, top, r.dailyNews()...))
	} else {
		p.panels = append(p.panels, textAt(rightPanel, top, r.news()...))
		if left, limited := r.player.GamesLeft(o.Kind()); limited && left == 0 {
			p.message = r.noGamesLeft()
		}
	}
	if r.Look().Plain {
		p.panels = append([]panel{textAt(0, 0, banner...)}, p.panels...)
	}
	p.picture = func(c *canvas) { c.banner(o.Stacks, banner) }
	return p
}

// banner draws the suit stacks as they ended, beside a few lines.
func (c *canvas) banner(tops [4]engine.Rank, lines []string) {
	for y := 1; y <= titleRows; y++ {
		c.FillRow(y, c.felt)
	}
	for suit := range engine.Spades + 1 {
		if at := (point{leftPanel + pitch*int(suit), 2}); tops[suit] > 0 {
			c.card(at, engine.NewCard(tops[suit], suit), pose{whole: true})
		} else {
			c.emptySlot(at, string(c.look.suit(suit)))
		}
	}
	for i := range cardHeight {
		text := ""
		if i > 0 && i <= len(lines) {
			text = lines[i-1]
		}
		c.write(rightPanel-2, 2+i, "  "+spread(text, "", panelWidth), c.paper)
	}
}

func (r *result) banner() []string {
	o := r.outcome
	verdict := strong.on("Game over")
	if o.Won {
		verdict = good.on("You won!")
	}
	lines := []string{verdict, play.Plural(o.Moves, "move", "moves") + " in " + play.Minutes(o.Seconds)}
	if o.OutOfActions {
		lines = append(lines, "Ended at "+play.Thousands(play.MaxActions)+" actions")
	}
	if prize := prizeInWords(o.Prize); prize != "" {
		lines = append(lines, keycap.on("Prize: "+prize))
	}
	return lines
}

func prizeInWords(p play.Prize) string {
	hints, games := play.Plural(p.Hints, "hint", "hints"), play.Plural(p.FreeGames, "free game", "free games")
	switch {
	case p.Hints > 0 && p.FreeGames > 0:
		return hints + " and " + games
	case p.Hints > 0:
		return hints
	case p.FreeGames > 0:
		return games
	}
	return ""
}

func scoreSheet(o *play.Outcome) []string {
	const cells = panelWidth - 4
	kind, s := o.Kind(), o.Parts
	win := "Time bonus"
	if kind == store.Classic {
		win = "Four kings"
	}
	var lines []string
	for _, part := range []struct {
		name   string
		points int
	}{
		{"Stake", s.Stake}, {"Cards to suit stacks", s.SuitStacks}, {"Four of a rank", s.Ranks},
		{"Talon to columns", s.FromTalon}, {"Cards turned up", s.TurnedUp}, {"Talon turned over", s.TurnOvers},
		{"Cards taken back", s.TakenBack}, {"Clock", s.Clock}, {"Undos", s.Undos}, {"Hints", s.Hints}, {win, s.Win},
	} {
		if part.points != 0 {
			lines = append(lines, spread(part.name, play.Points(kind, part.points), cells))
		}
	}
	lines = append([]string{heading.on("Your score")}, lines...)
	return append(lines, spread(strong.on("Total"), strong.on(play.Points(kind, o.Score)), cells))
}

// news says what the game has changed, and what is known of its deal.
func (r *result) news() []string {
	o := r.outcome
	lines := append([]string{heading.on("On the boards")}, r.ranking())
	if r.place > 0 {
		lines = append(lines, "Your place this month: "+strong.on(strconv.Itoa(r.place)))
	}
	if balance, cumulative := r.player.BalanceAfter(o); cumulative {
		lines = append(lines, "Balance "+strong.on(play.Points(o.Kind(), balance)))
	}
	lines = append(lines, "", heading.on("The deal"))
	if o.Secret() {
		return append(lines, "A tournament deal: its number and solution are not shown.")
	}
	lines = append(lines, "Number "+strong.on(strconv.FormatUint(o.Number, 10)))
	switch {
	case o.Won:
		return lines
	case r.review == nil:
		return append(lines, "Could it be won? Thinking...")
	case r.watchable():
		return append(lines, "This deal "+good.on("could be won")+". Press "+keycap.on("W")+" to watch the win.")
	case r.review.Verdict == solver.Unwinnable:
		return append(lines, "This deal could not be won, however it was played.")
	}
	return append(lines, "It is not known whether this deal could be won.")
}

// ranking says how the boards took the game.
func (r *result) ranking() string {
	switch o := r.outcome; {
	case o.Practice:
		return "Practice counts for nothing."
	case r.player.IsGuest():
		return "A guest's games are not recorded."
	case !o.OnBoards:
		return fmt.Sprintf("Only a day's first %d deals count.", play.RankedVegasDeals)
	case o.Unranked:
		return "Too many hints: counted as " + play.Points(o.Kind(), o.RankedScore) + ", and no win."
	case o.Moves == 0:
		return "No move was made, so it is no loss."
	}
	return "Recorded in " + play.BoardName(r.outcome.Board) + "."
}

func (r *result) dailyNews() []string {
	o := r.outcome
	lines := []string{progressBar(o.Progress), r.countdown(o.Day)}
	if o.Unranked {
		lines = append(lines, "Too many hints for the day's board.")
	} else if r.recap.Place > 0 {
		lines = append(lines, "Your place: "+strong.on(strconv.Itoa(r.recap.Place)))
	}
	return append(append(lines, ""), dayBoard(r.recap, r.player.ID)...)
}

func (r *result) legends() []legend {
	o := r.outcome
	var legends []legend
	switch left, limited := r.player.GamesLeft(o.Kind()); {
	case o.Kind() == store.Challenge && o.Won:
		legends = []legend{letter('S', "share")}
	case o.Kind() == store.Challenge:
		legends = []legend{letter('R', "try again")}
	default:
		deal := letter('N', "new game")
		if o.Practice {
			deal.does = "a real game"
		}
		if r.player.HasSaved(o.Kind()) {
			deal.does = "your saved game"
		} else {
			deal.off = limited && left == 0
		}
		legends = []legend{deal, letter('R', "replay as practice")}
	}
	if r.watchable() {
		legends = append(legends, letter('W', "watch the win"))
	}
	return append(legends, letter('B', "boards"), letter('Q', "menu"))
}
