package store

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnUpgradeKeepsTournamentsWholeAndFreesTheirNames(t *testing.T) {
	dir := t.TempDir()
	must(0, os.WriteFile(filepath.Join(dir, FileName), must(os.ReadFile("testdata/format2.db")), 0o600))
	execIn(t, dir, `INSERT INTO tournaments
			VALUES (7, 'Cup', 'tournament-classic', 5, '2026-11-02', '2026-11-08', 'closed');
		INSERT INTO event_deals VALUES (1, 7, 155), (2, NULL, 156), (3, 7, 157);
		INSERT INTO attempts (deal, player, starts, ends, cards_up) VALUES (3, 1, 0, 0, 9)`)
	s := openIn(t, dir)
	old := must(s.Tournaments.ByID(7))
	deals, entries := must(s.Tournaments.Deals(7)), must(s.Tournaments.Entries(7))
	if old.Name != "Cup" || !old.Older || len(deals) != 2 || len(entries) != 1 || entries[0].CardsUp != 9 {
		t.Errorf("%+v has the deals %v and the entries %+v", old, deals, entries)
	}

	again := Tournament{Name: "CUP", Board: old.Board, First: "2027-01-04", Last: "2027-01-10"}
	must(0, s.Tournaments.Add(again, []uint64{1}))
	wantError(t, s.Tournaments.Add(again, []uint64{2}), ErrTaken.Error())
	named := must(s.Tournaments.Named("cup"))
	if len(named) != 2 || named[0].ID != 8 || named[0].Superseded || !named[1].Superseded {
		t.Errorf("those of that name are %+v", named)
	}
}
