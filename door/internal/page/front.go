// Package page is the front for browsers. It turns a view into HTML, and what the
// page's script sends into commands. The script, the styles and the cards are in static.
package page

import (
	"hash/maphash"
	"reflect"
	"slices"

	"soldoor/ansi"
	"soldoor/door/internal/view"
)

// Pictures returns one of the sysop's, or nil.
type Pictures func(view.Art) *ansi.Canvas

// A Front is one page's. It remembers what it has sent, so that only changes follow.
type Front struct {
	name     string
	pictures Pictures

	sent      map[string]uint64 // a sum of each region's markup, by its id
	drawn     drawnTable
	state     State
	table     *TableState
	piles     view.Piles
	announced int
}

// A drawnTable is what the last table's markup was made of, or zero after any other view. Templates
// are most of a move's cost, so those that would give the same again are left out (BenchmarkMove).
type drawnTable struct {
	piles    []pile
	commands []view.Command
	link     string
	playing  bool
}

func (d drawnTable) offersAs(s scope) bool {
	return slices.Equal(d.commands, s.View.Commands) && d.link == s.View.Link && d.playing == s.playing()
}

var _ view.Front = (*Front)(nil)

// NewFront returns the front of a game that goes by a name.
func NewFront(name string, pictures Pictures) *Front {
	return &Front{name: name, pictures: pictures, sent: map[string]uint64{}}
}

// Abilities implements [view.Front].
func (*Front) Abilities(view.Looks) view.Abilities {
	return view.Abilities{Redraws: true, Clipboard: true, Browser: true}
}

// Shows implements [view.Front].
func (f *Front) Shows(_ view.Looks, picture view.Art) bool { return f.pictures(picture) != nil }

// Settings implements [view.Front]. A page has none of its own.
func (*Front) Settings(view.Looks) []view.Setting { return nil }

// SwitchSuits implements [view.Front]. A page's suits always show.
func (*Front) SwitchSuits(view.Looks) (view.Change, string) { return nil, "" }

// Update returns what has changed, given whether that may be known to be only the figures.
func (f *Front) Update(v *view.View, onlyFigures bool) (u Update) {
	s := scope{View: v, pictures: f.pictures}
	f.put(&u, "figures", s.render("figures"))
	if onlyFigures {
		return u
	}
	if s.Table() == nil {
		f.drawn = drawnTable{}
	}
	if f.drawn.piles == nil && f.put(&u, "stage", s.render("stage")) {
		f.forgetStage()
	}
	for _, id := range frameRegions {
		f.put(&u, id, s.render(id))
	}
	if f.drawn.piles == nil || !f.drawn.offersAs(s) {
		for _, id := range commandRegions {
			f.put(&u, id, s.render(id))
		}
	}
	if s.HasForm() {
		f.put(&u, formMessage, s.render(formMessage))
	}
	arrived := v.Screen != f.state.Arrival
	if state := stateOf(v, f.name); state != f.state {
		f.state, u.State = state, &state
	}
	if table, isTable := v.Body.(*view.Table); isTable {
		f.updateTable(&u, v, table, arrived)
	}
	if v.Announcement.Number != f.announced && u.Announce == "" {
		u.Announce = v.Announcement.Text.String()
	}
	f.announced = v.Announcement.Number
	return u
}

func (f *Front) updateTable(u *Update, v *view.View, table *view.Table, arrived bool) {
	piles := pilesOf(table)
	for i, p := range piles {
		// The game goes on with its own cards.
		piles[i].Covered, piles[i].FaceUp = slices.Clone(p.Covered), slices.Clone(p.FaceUp)
		if f.drawn.piles == nil || !reflect.DeepEqual(piles[i], f.drawn.piles[i]) {
			f.put(u, p.ID, p.render())
		}
	}
	f.drawn = drawnTable{piles: piles, commands: slices.Clone(v.Commands), link: v.Link, playing: table.Cursor != nil}
	if state := tableStateOf(v, table); arrived || !reflect.DeepEqual(state, f.table) {
		f.table, u.Table = state, state
	}
	if !arrived && table.Cursor != nil {
		u.Announce = changeInWords(&f.piles, table)
	}
	f.piles = table.Piles
}

// Waiting returns the update that tells of slow work, which need not be sent.
func (f *Front) Waiting(v *view.View) (u Update) {
	s, id := scope{View: v}, "message"
	if s.HasForm() && v.Screen == f.state.Arrival {
		id = formMessage
	}
	delete(f.sent, id)
	return Update{Regions: []Region{{id, s.render("waiting")}}}
}

// frameRegions are the ids of the elements round the stage, each of which has a template.
var frameRegions = []string{
	"screen-title", "lanes", "review", "review-words", "message", "notice", "question-body",
}

// commandRegions are those that show only the commands on offer.
var commandRegions = []string{"way-back", "tools", "bar"}

// formMessage is apart from its form, which must not be drawn again under a password manager.
const formMessage = "form-message"

var seed = maphash.MakeSeed()

// put adds a region to an update if its markup is new, and reports whether it is.
func (f *Front) put(u *Update, id, markup string) bool {
	sum := maphash.String(seed, markup)
	if last, sent := f.sent[id]; sent && last == sum {
		return false
	}
	f.sent[id] = sum
	u.Regions = append(u.Regions, Region{id, markup})
	return true
}

// forgetStage follows a new stage, which has taken the regions within it away.
func (f *Front) forgetStage() {
	delete(f.sent, formMessage)
	for _, p := range pilesOf(&view.Table{}) {
		delete(f.sent, p.ID)
	}
}
