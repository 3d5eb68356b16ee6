package table

import (
	"slices"
	"strconv"
	"sync"

	"soldoor/door/internal/ui/screen"
	"soldoor/door/internal/view"
	"soldoor/engine"
)

// pileKeys name the columns in order, and then the talon.
const pileKeys = "ABCDEFGT"

const (
	acrossHelp = "One column left or right"
	asideHelp  = "Options; help; suits as symbols or letters"
)

var (
	draw = view.Command{
		Name: view.Draw, Keys: view.Enter, Label: "draw",
		Help: "Draw, or turn the talon over",
	}
	left = view.Command{
		Name: "left", Keys: "4", Label: "left", Group: "move", Cursor: true,
		Help: acrossHelp,
	}
	right = view.Command{
		Name: "right", Keys: "6", Label: "right", Group: "move", Cursor: true,
		Help: acrossHelp,
	}
	toTalon = view.Command{
		Name: "talon", Keys: "2", Label: "talon", Group: "move", Cursor: true,
		Help: "Between the columns and the talon",
	}
	pick = view.Command{
		Name: "pick", Keys: "5", Label: "pick", Cursor: true,
		Help: "Pick up; again to place. Esc puts back",
	}
	playUp = view.Command{
		Name: "up", Keys: "8", Label: "up", Cursor: true,
		Help: "Play the card to its suit stack",
	}
	pickAt = view.Command{
		Name: "pick-at", Keys: pileKeys, Cursor: true, Unlisted: true,
		Help: "Pick up or place at that column or the talon: C F, or T 8",
	}
	tap = view.Command{
		Name: "tap", Keys: "0", Label: "play", Cursor: true,
		Help: "Play the card wherever it fits",
	}
	toStacks = view.Command{
		Name: "stacks", Keys: "7", Label: "stacks", Cursor: true, Unlisted: true,
		Help: "Step through the suit stacks, to take a card back",
	}
	playSafe = view.Command{
		Name: "safe", Keys: "9", Label: "all up", Button: "play up",
		Help: "Send up all that the columns no longer need (at draw 3, not from the talon), or finish the game",
	}
	undo = view.Command{
		Name: "undo", Keys: "-U", Label: "undo",
		Help: "Undo (not in Classic)",
	}
	hint = view.Command{
		Name: "hint", Keys: "+H", Label: "hint",
		Help: "Hint: plays a good move, and says why (not in Classic)",
	}
	end = view.Command{
		Name: "end", Keys: "N", Label: "end", Button: "new deal",
		Help: "End this game; D then deals the next at once",
	}
	replayDeal = view.Command{
		Name: "replay", Keys: "R", Label: "replay", Unlisted: true,
		Help: "End this game and replay the deal",
	}
	showOptions = view.Command{
		Name: "options", Keys: "O", Label: "options", Unlisted: true,
		Help: asideHelp,
	}
	showHelp = view.Command{
		Name: "help", Keys: "?", Label: "help",
		Help: asideHelp,
	}
	switchSuits = view.Command{
		Name: screen.SwitchSuits.Name, Keys: screen.SwitchSuits.Keys, Label: "suits", Cursor: true, Unlisted: true,
		Help: asideHelp,
	}
	redraw = view.Command{
		Name: "redraw", Keys: "L", Label: "list", Cursor: true, Unlisted: true,
		Help: "Draw the screen again",
	}
	leave = view.Command{
		Name: view.Back, Keys: "Q", Label: "menu",
		Help: "To the menu; the game is kept",
	}

	easyDeal = view.Command{
		Name: "easy-deal", Keys: "S", Label: "easy deal", Primary: true,
		Help: "Before the first move of a first game, swap the deal for an easy one",
	}
	letGo    = view.Command{Name: view.LetGo, Keys: view.Escape, Cursor: true, Unlisted: true}
	otherKey = view.Command{Name: "other-key", Keys: view.AnyKey, Cursor: true, Unlisted: true}

	byPointer = []view.Command{
		{Name: view.Hold, Unlisted: true},
		{Name: view.Drop, Unlisted: true},
		{Name: view.TapHeld, Unlisted: true},
		{Name: view.Move, Unlisted: true},
		{Name: view.TapCard, Unlisted: true},
	}
)

// Help returns the table's commands, for the help to explain.
func Help() view.KeysHelp {
	return situation{aids: true, showsUndo: true, showsHint: true}.commands()
}

// A situation is all that decides which commands the table offers.
type situation struct {
	aids, showsUndo, showsHint  bool
	canDraw, canUndo, canFinish bool
	stuck, noHint, attempt      bool
	hintsInHand                 int
}

// commandsBySituation is shared by all callers. Made afresh for each key, the commands
// were most of a busy server's garbage.
var commandsBySituation sync.Map

// Commands implements [screen.Screen].
func (t *tableScreen) Commands() []view.Command {
	options, position := t.visit.Options(), t.game.Position()
	s := situation{
		aids:      position.Rules().Aids,
		showsUndo: options.ShowUndos,
		showsHint: options.ShowHints,
		canDraw:   position.Check(engine.Move{}) == nil,
		canUndo:   t.game.CanUndo(),
		canFinish: t.game.CanFinish(),
		stuck:     t.game.Stuck(),
		noHint:    t.game.OutOfHints(),
		attempt:   t.attempt != nil,
	}
	if inHand, charged := t.game.HintsInHand(); charged {
		const mostShown = 999
		s.hintsInHand = min(inHand, mostShown)
	}
	commands, known := commandsBySituation.Load(s)
	if !known {
		commands, _ = commandsBySituation.LoadOrStore(s, s.commands())
	}
	if t.offersEasy && t.game.MaySwapForEasy() {
		// A terminal's line of keys is full, and its message names this one.
		return append(slices.Clip(commands.([]view.Command)), easyDeal.ListedIf(t.visit.Abilities().Browser))
	}
	return commands.([]view.Command)
}

func (s situation) commands() (commands []view.Command) {
	// Once the game can be finished that comes first, and there is no need to name much else.
	inPlay := !s.canFinish
	if s.canFinish {
		commands = append(commands, playSafe.Labelled("finish").AsPrimary())
	}
	commands = append(commands, draw.OffIf(!s.canDraw).ListedIf(inPlay))
	for _, move := range []view.Command{left, right, toTalon} {
		commands = append(commands, move.ListedIf(inPlay && !s.aids))
	}
	commands = append(commands, pick, playUp, pickAt, tap.ListedIf(inPlay), toStacks)
	if inPlay {
		commands = append(commands, playSafe)
	}
	if s.showsUndo {
		commands = append(commands, undo.OffIf(!s.canUndo).ListedIf(s.aids))
	}
	if s.showsHint {
		offered := hint.OffIf(s.noHint).ListedIf(s.aids)
		if s.hintsInHand > 0 {
			offered.Label += ":" + strconv.Itoa(s.hintsInHand)
			offered.Button = "hint (" + strconv.Itoa(s.hintsInHand) + ")"
		}
		commands = append(commands, offered)
	}
	ending := end
	ending.Primary = s.stuck
	if s.attempt {
		ending.Button = ""
	}
	commands = append(commands, ending, replayDeal, showOptions, showHelp, switchSuits, redraw, leave, letGo, otherKey)
	return slices.Concat(commands, byPointer)
}
