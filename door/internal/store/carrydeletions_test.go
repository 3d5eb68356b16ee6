package store

import (
	"database/sql"
	"path/filepath"
	"testing"
)

func TestARestoreShutsOutEveryHandleOfADeletedPlayer(t *testing.T) {
	s := newStory(t)
	from, into := s.account("from"), s.account("into")
	file := s.backUp()
	s.merge(from, into)
	must(0, s.Players.Delete(into))

	_, carried := s.restore(file)
	wantCarried(t, carried, Carried{Undeleted: []string{"from", "into"}})
	s.want(Identity{Login: "from"}, "from old true")
	s.want(Identity{Login: "into"}, "into old true")
}

func TestADeletionOutlastsARestoreOfAnEarlierBackup(t *testing.T) {
	s := newStory(t)
	early := s.backUp()
	gone := s.account("gone")
	s.account("stays")
	late := s.backUp()
	must(0, s.Players.Delete(gone))
	s.restore(early)

	_, carried := s.restore(late)
	wantCarried(t, carried, Carried{Undeleted: []string{"gone"}})
	s.want(Identity{Login: "stays"}, "stays old false")
}

func TestADeletionInAnOldFormatCounts(t *testing.T) {
	for _, upgraded := range []bool{false, true} {
		dir := withFormat1(t, `INSERT INTO players (realm, login, password, name, joined, seen)
			VALUES ('', 'gone', 'old', 'gone', 1, 1), ('', 'stays', 'old', 'stays', 1, 1)`)
		file := filepath.Join(t.TempDir(), "copy.db")
		must(0, CopyInto(t.Context(), dir, file))
		must(0, withExisting(dir, func(conn *sql.Conn) error {
			_, err := conn.ExecContext(t.Context(), "DELETE FROM players WHERE login = 'gone'")
			return err
		}))
		if upgraded {
			must(0, openIn(t, dir).Close())
		}
		r := must(PrepareRestore(dir, file))
		_, carried, err := r.Apply()
		r.Close()
		must(0, err)
		wantCarried(t, carried, Carried{Undeleted: []string{"gone"}})
	}
}
