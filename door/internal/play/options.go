package play

import (
	"encoding/json"

	"soldoor/door/internal/store"
	"soldoor/engine/solver"
)

// Options are a player's choices. They are stored as JSON over the defaults,
// so a later release can add one. An empty string means the default.
type Options struct {
	DrawThree     bool   `json:"draw_three"`
	LeftHanded    bool   `json:"left_handed"`
	ShowScore     bool   `json:"show_score"`
	WinningDeals  bool   `json:"winning_deals"`
	TapToMove     bool   `json:"tap_to_move"`
	ShowHints     bool   `json:"show_hints"`
	ShowUndos     bool   `json:"show_undos"`
	Cumulative    bool   `json:"cumulative"`
	Animations    bool   `json:"animations"`
	AutoSafe      bool   `json:"auto_safe"`   // safe cards go up unasked
	Colors        string `json:"colors"`      // "16" or "256"
	SmallCards    bool   `json:"small_cards"` // no larger than at 79 columns
	NoChallenges  bool   `json:"no_challenges"`
	Charset       string `json:"charset"`
	Suits         string `json:"suits"`
	ChosenOn      string `json:"chosen_on"` // the kind of terminal that Charset and Suits are for
	Theme         string `json:"theme"`
	PlainTerminal bool   `json:"plain"`

	Grade solver.Grade `json:"grade"` // of the deals that are wanted, where there is a choice
}

func parseOptions(stored string) Options {
	o := Options{
		LeftHanded: true,
		ShowScore:  true,
		TapToMove:  true,
		ShowHints:  true,
		ShowUndos:  true,
		Animations: true,
	}
	// Options that cannot be read are no reason to keep a player out.
	_ = json.Unmarshal([]byte(stored), &o)
	o.Grade = min(o.Grade, solver.HardDeal)
	return o
}

// Options returns the player's choices.
func (p *Player) Options() Options { return p.options }

// ChangeOptions makes an edit to the choices as they are stored, so that what another
// node has changed stays. This call gets the same edit and no more, since it may be on
// another terminal. The edit is made more than once, so it must set and never toggle.
func (p *Player) ChangeOptions(edit func(*Options)) error {
	err := p.change(func(r *store.Record) error {
		stored := parseOptions(r.Options)
		edit(&stored)
		text, err := json.Marshal(stored)
		r.Options = string(text)
		return err
	})
	if err != nil {
		return err
	}
	edit(&p.options)
	return nil
}
