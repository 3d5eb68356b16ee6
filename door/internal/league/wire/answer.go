package wire

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
	"soldoor/engine"
)

// The limits of a league, and so of an answer.
const (
	MostBBSes   = 200
	MostPlayers = 1000 // on one BBS

	longestAnswer = 4 << 20 // bytes, packed or not
	longestWords  = 300     // characters
	largestFigure = 1e9
)

// An Answer says how far into the member's journal the hub now is, and brings what
// the member lacks.
type Answer struct {
	League   string     `json:"league"`
	BBS      string     `json:"bbs"`
	Address  string     `json:"address,omitempty"` // at which the hub wants to be called
	Cursor   int64      `json:"cursor"`
	Refusals []string   `json:"refusals,omitempty"`
	BBSes    []game.BBS `json:"bbses"`

	Deals  map[game.Contest][]Deal `json:"deals,omitempty"`
	Tables []game.LeagueTable      `json:"tables,omitempty"`
	More   bool                    `json:"more,omitempty"` // tables
	Gone   []game.Contest          `json:"gone,omitempty"`
	Games  []Game                  `json:"games,omitempty"`
}

// A Deal has its cards as well as its number, so that a release that would deal
// others for it is found out.
type Deal struct {
	Number uint64 `json:"number"`
	Cards  string `json:"cards"`
}

// NewDeal returns the deal with a number.
func NewDeal(number uint64) Deal {
	return Deal{Number: number, Cards: engine.Numbered(number).String()}
}

// A Game is one to watch.
type Game struct {
	ID    game.LeagueGameID `json:"id"`
	Deal  uint64            `json:"deal"`
	Moves Moves             `json:"moves"`
}

// Words returns a sentence from the other end as plain text of a bounded length.
func Words(text string) string { return fmt.Sprintf("%.*s", longestWords, clean.Words(text)) }

// Refusal returns the sentence that tells a sysop why a result does not count.
func Refusal(player string, c game.Contest, why error) string {
	return fmt.Sprintf("a game by %s in the %s was refused: %v", player, c.Title(), why)
}

func (a *Answer) tidy() error {
	err := cmp.Or(
		checkCount("refusals", len(a.Refusals), MostChanges),
		checkCount("BBSes", len(a.BBSes), MostBBSes),
		checkCount("games", len(a.Games), MostGames),
		checkCount("tables", max(len(a.Tables), len(a.Gone), len(a.Deals)), mostTables),
	)
	if err != nil {
		return err
	}
	a.cleanWords()
	if a.League == "" || a.BBS == "" {
		return errors.New("it does not name the league and this BBS")
	}
	if a.Address != "" && !isCallable(a.Address) {
		return errors.New("it gives the hub an address that cannot be called")
	}
	for contest, deals := range a.Deals {
		if len(deals) != contest.Series.Deals || slices.ContainsFunc(deals, Deal.hasOtherCards) {
			return fmt.Errorf("its cards for the %s are not those that this release deals", contest.Title())
		}
	}
	if slices.Contains(a.Gone, game.Contest{}) {
		return errNoContest
	}
	if slices.ContainsFunc(a.Games, func(g Game) bool { return len(g.Moves) > longestResult }) {
		return fmt.Errorf("it has a game with more than %d KB of moves", longestResult>>10)
	}
	for _, table := range a.Tables {
		if err := tidyTable(table); err != nil {
			return err
		}
	}
	return nil
}

func (d Deal) hasOtherCards() bool { return d != NewDeal(d.Number) }

func (a *Answer) cleanWords() {
	a.League = clean.Name(a.League)
	a.BBS = clean.Name(a.BBS)
	for i, words := range a.Refusals {
		a.Refusals[i] = Words(words)
	}
	for i, b := range a.BBSes {
		a.BBSes[i].Name = clean.Name(b.Name)
		a.BBSes[i].State = game.BBSState(clean.Name(string(b.State)))
	}
}

func tidyTable(t game.LeagueTable) error {
	if t.Contest.Series == nil {
		return errNoContest
	}
	// Each of a member's own players may come with the line ahead.
	const mostLines = game.LeagueTopLines + 2*MostPlayers
	err := cmp.Or(checkCount("lines", len(t.Lines), mostLines), checkCount("BBSes", len(t.BBSes), MostBBSes))
	if err != nil {
		return err
	}
	for _, lines := range [][]game.LeagueLine{t.Lines, t.BBSes} {
		for i, l := range lines {
			if !isPossible(l, t) {
				return fmt.Errorf("its table of the %s has an impossible line", t.Contest.Title())
			}
			lines[i].Name = clean.Name(l.Name)
			lines[i].BBS = clean.Name(l.BBS)
		}
	}
	return nil
}

func isPossible(l game.LeagueLine, t game.LeagueTable) bool {
	return l.Place >= 1 &&
		min(l.Figure, l.Count, t.Players) >= 0 &&
		max(l.Place, l.Figure, l.Count, t.Players) <= largestFigure &&
		len(l.Games) <= max(1, t.Contest.Series.Deals)
}
