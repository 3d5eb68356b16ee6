package event

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/play"
	"soldoor/door/internal/race"
	"soldoor/door/internal/store"
)

func (in *installation) wantGames(p *play.Player, want string) {
	in.t.Helper()
	var lines []string
	for _, g := range must(in.Games(p, 0, 20)) {
		lines = append(lines, g.Seen.Rival.Name+" "+g.Seen.Brief())
	}
	if got := strings.Join(lines, "|"); got != want {
		in.t.Errorf("%s's games are %q, not %q", p.Name, got, want)
	}
}

// The release of format 2 made the file, and it may never be made again. It was left with ada and
// cy in a live race, ed racing bob's recording, and di playing on in a challenge that was declined.
func TestFormat2OpensWithItsRacesUnderWay(t *testing.T) {
	in := install(t)
	packed := must(os.Open("testdata/format2.db.gz"))
	defer packed.Close()
	in.dir, in.now = t.TempDir(), time.Date(2027, 1, 4, 12, 6, 40, 0, time.UTC)
	in.ok(os.WriteFile(filepath.Join(in.dir, store.FileName), must(io.ReadAll(must(gzip.NewReader(packed)))), 0o600))
	in.Service = in.node()
	ada, bob, cy, di, ed := in.call("ada"), in.call("bob"), in.call("cy"), in.call("di"), in.call("ed")

	in.wantGames(ada, "bob challenges you|cy under way|di called off|bob won 2-1|bob lost 3-4 -16|House (fair) lost 3-52")
	for p, cards := range map[*play.Player]int{ada: 1, cy: 2, ed: 5} {
		id, table := in.start(p)
		in.ok(table.End())
		if got := must(in.Race(p, id)).Me.CardsUp; got != cards {
			t.Errorf("%s has %d up, not %d", p.Name, got, cards)
		}
	}
	in.wantGames(ed, "bob won 5-4 +17")
	in.wantNews(cy.ID, "You won a race against ada with more up, 2 cards to 1.")
	if r := in.race(ada, 1); r.Rival.ID != bob.ID || r.Phase() != race.Defeat {
		t.Errorf("the challenge that waited is %+v", r)
	}
	if r := in.race(di, 0); !isDecided(r) {
		t.Errorf("di's next race is %+v", r)
	}

	// A strike finds the news and the ratings that the old release stored.
	for _, id := range []int64{2, 3} {
		in.strike(must(in.Race(bob, id)).Me.Result)
	}
	in.wantNews(bob.ID, "You won a race against ada with more up, 2 cards to 1.")
	for _, n := range must(in.store.News.Latest(store.NewsQuery{For: ada.ID, Limit: -1})) {
		if text := n.String(); strings.Contains(text, "bob, ") {
			t.Errorf("ada still reads %q", text)
		}
	}
	if record := must(in.RecordOf(ada, bob.ID)); record.Rating != 1500 || record.Races != 0 {
		t.Errorf("bob's record is %+v", record)
	}
}
