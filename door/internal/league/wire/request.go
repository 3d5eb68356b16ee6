package wire

import (
	"cmp"
	"fmt"
	"time"

	"soldoor/door/internal/clean"
	"soldoor/door/internal/game"
)

// The limits of a request.
const (
	LongestRequest  = 1 << 20 // bytes, packed or not
	MostChanges     = 500     // players, withdrawals and results together
	MostGames       = 64
	mostTables      = 128
	MostGamesPerDay = 50 // of Classic, for one player, whether they count or not

	mostTries     = 50
	longestResult = 64 << 10 // bytes of moves
)

// A Key is a member's own number for a result, which is the same each time it is sent.
type Key int64

// A Request brings the hub a part of a member's journal, and says what the member has.
type Request struct {
	Now     time.Time `json:"now"`
	Leaving bool      `json:"leaving,omitempty"`

	// The changes lie between two marks. With no Upto there are none.
	After     int64               `json:"after,omitempty"`
	Upto      int64               `json:"upto,omitempty"`
	Names     map[game.Tag]string `json:"names,omitempty"` // empty for a player who is gone
	Withdrawn []Key               `json:"withdrawn,omitempty"`
	Results   []Result            `json:"results,omitempty"`
	More      bool                `json:"more,omitempty"` // another request follows, so the tables can wait

	Dealt  game.Day               `json:"dealt,omitempty"` // the last day that it has deals for
	Held   map[game.Contest]int64 `json:"held,omitempty"`  // the stamps of its tables
	Wanted []game.LeagueGameID    `json:"wanted,omitempty"`
}

// Enquiry returns the request with which a BBS that is about to join asks what it is
// invited to. It does not use the invitation up, so the BBS can still turn back.
func Enquiry() Request { return Request{More: true} }

// IsEnquiry reports whether the request is like that from Enquiry.
func (r Request) IsEnquiry() bool { return r.More && r.Upto == 0 && r.Dealt == "" && !r.Leaving }

// A Result is a game for the hub to play through. It has no score.
type Result struct {
	Key     Key          `json:"key"`
	Player  game.Tag     `json:"player"`
	Name    string       `json:"name"`
	Contest game.Contest `json:"contest"`
	Day     game.Day     `json:"day"`
	Deal    uint64       `json:"deal"`
	Tries   []Moves      `json:"tries"` // only a Daily has more than one
}

// Size returns the bytes of its moves.
func (r Result) Size() (bytes int) {
	for _, try := range r.Tries {
		bytes += len(try)
	}
	return bytes
}

// CheckSize returns the reason, if the result is more than a league takes.
func (r Result) CheckSize() error {
	if len(r.Tries) > mostTries || r.Size() > longestResult {
		return fmt.Errorf("it has more than %d tries or %d KB of moves", mostTries, longestResult>>10)
	}
	return nil
}

func (r *Request) tidy() error {
	err := cmp.Or(
		checkCount("changes", len(r.Names)+len(r.Withdrawn)+len(r.Results), MostChanges),
		checkCount("tables", len(r.Held), mostTables),
		checkCount("games", len(r.Wanted), MostGames),
	)
	if err != nil {
		return err
	}
	for tag, name := range r.Names {
		r.Names[tag] = clean.Name(name)
	}
	for i, result := range r.Results {
		if result.Contest.Series == nil {
			return errNoContest
		}
		r.Results[i].Name = clean.Name(result.Name)
	}
	return nil
}
