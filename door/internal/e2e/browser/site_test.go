package browser

import (
	"database/sql"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"soldoor/door"
	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// A site is an installation that is being served, with a clock that stands still.
type site struct {
	*doortest.Server
	*doortest.Installation
	t     testing.TB
	clock *doortest.Clock
	url   string
}

// serve also lets the test run beside others.
func serve(t *testing.T, config string, deals ...engine.Deal) *site {
	t.Helper()
	t.Parallel()
	return serveAlone(t, config, deals...)
}

func serveAlone(t testing.TB, config string, deals ...engine.Deal) *site {
	t.Helper()
	config = "timezone = \"UTC\"\n" + config + "[web]\nlisten = \"127.0.0.1:0\"\n"
	s := &site{t: t, Installation: doortest.NewInstallation(t, config, deals...)}
	s.clock = doortest.NewClock(time.Date(2031, time.March, 14, 12, 0, 0, 0, time.UTC))
	s.start()
	return s
}

func (s *site) start() {
	var dealt atomic.Uint64
	s.Server = s.ServeHere(door.Options{Now: s.clock.Now, Random: func() uint64 { return dealt.Add(1) }})
	s.url = "http://" + s.AddrOf("web") + "/"
}

func (s *site) database() *sql.DB {
	db, err := sql.Open("sqlite", filepath.Join(s.Data, "soldoor.db")+"?_pragma=busy_timeout(5000)")
	must(s.t, err)
	s.t.Cleanup(func() { db.Close() })
	return db
}

func (s *site) execute(statement string) {
	s.t.Helper()
	_, err := s.database().Exec(statement)
	must(s.t, err)
}

const firstOfStock = 28

// ladder returns a deal whose cards all go straight up, and its moves until the game offers to finish.
func ladder() (engine.Deal, []engine.Move) {
	deal, win := doortest.Ladder()
	return deal, win[:len(win)-doortest.LadderRest]
}

// stacked makes a deal from the last cards of each column, and then the first of the stock.
func stacked(piles ...string) (deal engine.Deal) {
	for column, names := range piles {
		cards := strings.Fields(names)
		first := (column+1)*(column+2)/2 - len(cards)
		if column == engine.Columns {
			first = firstOfStock
		}
		for i, name := range cards {
			deal[first+i] = doortest.Card(name)
		}
	}
	for i := range deal {
		card := engine.NewCard(engine.King-engine.Rank(i/4), engine.Suit(i%4))
		if !slices.Contains(deal[:], card) {
			deal[slices.Index(deal[:], 0)] = card
		}
	}
	return deal
}

// smallDeal has an ace under an ace in column B, two places for the 7 of hearts, and a run to be made.
func smallDeal() engine.Deal {
	return stacked("7H", "AD AS", "8S", "8C", "6C", "9D", "KD", "7D 4H AH")
}
