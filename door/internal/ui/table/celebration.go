package table

import (
	"time"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

const (
	stepTime     = 70 * time.Millisecond
	movesPerStep = 4
	// lingering is the steps for which the show stays when it has nothing new.
	lingering = 9
	// longestShow ends it early on a slow line.
	longestShow = 4 * time.Second
	// unseenTime is how long keys are taken to have been typed before the show
	// was seen, so that one still on its way does not skip it.
	unseenTime = 500 * time.Millisecond
	// pictureTime is how long the sysop's picture stays without a key.
	pictureTime = 5 * time.Second
)

var skipShow = view.Command{Name: "result", Keys: view.AnyKey, Label: "shows the result", Button: "see the result"}

// A celebration shows the last cards going up, and then the kings bouncing away or
// the sysop's picture.
type celebration struct {
	visit    *screen.Visit
	then     func() screen.Step
	title    view.Text
	figures  []view.Figure
	bookmark string
	position engine.Position
	moves    []engine.Move // still to be shown
	steps    int           // made since the last of those
	picture  bool
	until    time.Time
	begun    time.Time // by the real clock, as the line's other delays are
}

// celebrate leaves out all but the sysop's picture for a player without animations.
func (t *tableScreen) celebrate(from engine.Position, then func() screen.Step) screen.Step {
	v, last := t.visit, t.View()
	c := &celebration{
		visit:    v,
		then:     then,
		title:    last.Title,
		figures:  last.Figures,
		bookmark: screen.ResultBookmarkOf(t.game.Outcome()),
		position: from,
		moves:    t.game.JustMoved(),
		picture:  !v.Options().Animations,
		until:    v.Clock.Steady().Add(longestShow),
		begun:    time.Now(),
	}
	if c.picture && !v.Shows(view.WinArt) {
		return then()
	}
	return screen.Go(c).DroppingKeys()
}

func (c *celebration) Commands() []view.Command { return []view.Command{skipShow} }

func (c *celebration) Do(view.Input) screen.Step {
	if time.Since(c.begun) < unseenTime {
		return screen.Step{}
	}
	return c.then()
}

func (c *celebration) Pace(bool) screen.Pace {
	if c.picture {
		return screen.Pace{After: pictureTime}
	}
	return screen.Pace{After: stepTime, Animated: true}
}

func (c *celebration) Tick() screen.Step {
	if c.picture {
		return c.then()
	}
	late, allUp := c.visit.Clock.Steady().After(c.until), len(c.moves) == 0
	if (allUp || late) && c.visit.Shows(view.WinArt) {
		c.picture = true
		return screen.Step{}
	}
	if allUp {
		c.steps++
	}
	next := min(movesPerStep, len(c.moves))
	for _, m := range c.moves[:next] {
		_ = c.position.Apply(m) // the game has just made it
	}
	c.moves = c.moves[next:]
	if c.steps > view.CelebrationSteps+lingering || late {
		return c.then()
	}
	return screen.Step{}
}

func (c *celebration) View() view.View {
	v := view.View{Title: c.title, Figures: c.figures, Status: "You won!", Body: view.Picture{Art: view.WinArt}}
	v.Bookmark = c.bookmark
	if !c.picture {
		v.Body = &view.Table{Piles: view.PilesOf(&c.position), Celebration: c.steps}
	}
	return v
}
