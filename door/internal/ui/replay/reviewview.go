package replay

import (
	"fmt"
	"slices"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/ui/table"
	"soldoor/door/internal/view"
	"soldoor/engine"
	"soldoor/engine/solver"
)

func (r *review) View() view.View {
	g := r.game.After(r.actions[r.at])
	shown := &view.Review{
		Moves:    len(r.moves),
		At:       r.at,
		Chances:  r.found.Chances,
		Done:     r.found.Done,
		Mistakes: r.mistakes(),
	}
	cards := &view.Table{Piles: view.PilesOf(new(g.Position())), MovesMade: r.at, Review: shown}
	if r.at == len(r.moves) {
		shown.Words = append(shown.Words, r.verdict())
	}
	switch i := slices.Index(shown.Mistakes, r.at); {
	case r.at == len(r.moves) && !r.found.Done:
	case i >= 0:
		showMistake(cards, r.found.Mistakes[i])
	case r.at == 0 && len(r.moves) > 0:
		shown.Words = append(shown.Words, view.Plain("The deal. The graph is your chance, from what you could see."))
	case r.at < len(r.moves):
		last, before := r.moves[r.at-1], r.game.After(r.actions[r.at-1]).Position()
		words := new(view.PilesOf(&before)).ShortMove(last)
		cards.Marked = cards.Run(last.Card)
		shown.Words = append(shown.Words, view.Plain(fmt.Sprintf("Move %d: %s.", r.at, words)))
	}
	v := view.View{Title: view.Plain("REVIEW"), Figures: r.figures(g), Body: cards, Bookmark: view.GameBookmark}
	if r.game.Secret() && r.visit.Abilities().Browser {
		// A terminal has no line to spare, and says so when the key is pressed.
		v.Status = "Others have yet to play this deal, so you cannot try it from here."
	}
	return v
}

func (r *review) figures(g *engine.Game) []view.Figure {
	chance := "..."
	if r.at < len(r.found.Chances) {
		chance = percent(r.found.Chances[r.at])
	}
	return []view.Figure{
		view.NewFigure("Move", game.Thousands(r.at)+"/"+game.Thousands(len(r.moves))),
		view.NewFigure("Chance", chance),
		table.Score(r.game.Replay.Board.Mode, g.Score().Total()),
		view.NewFigure("Time", game.Minutes(int(g.Clock()/time.Second))),
	}
}

func percent(chance int) string { return fmt.Sprintf("%d%%", chance) }

func (r *review) verdict() view.Text {
	if !r.found.Done {
		return view.Plain("Going over the game...")
	}
	return view.Text{}.In(view.HighlightTone, r.found.Summary())
}

// showMistake gives each move's words the tone of its marks on the cards.
func showMistake(cards *view.Table, m solver.Misplay) {
	shown, lead := cards.Review, "Play on"
	if !m.GaveUp {
		lead = "Better"
		shown.Made = &m.Made
		made := fmt.Sprintf("Move %d: %s, %s.", m.After+1, cards.ShortMove(m.Made), percent(m.MadeChance))
		shown.Words = append(shown.Words, view.Alarm(made).Plain(" "+m.Harm.String()+"."))
	}
	if len(m.Better) > 0 {
		shown.Better = &m.Better[len(m.Better)-1]
		better := fmt.Sprintf("%s: %s, %s.", lead, cards.ShortMove(m.Better...), percent(m.BetterChance))
		shown.Words = append(shown.Words, view.Good(better).Plain(" "+m.Reason.String()+"."))
	}
}
