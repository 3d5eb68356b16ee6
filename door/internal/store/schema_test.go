package store

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	sqlComment = regexp.MustCompile(`--.*`)
	sqlWord    = regexp.MustCompile(`'[^']*'|\w+|[^\s"]`)
)

// describe returns each table, index, view and trigger without its layout, and each table's rows.
func describe(s *Store) map[string]string {
	type object struct{ Type, Name, SQL string }
	found := map[string]string{}
	for _, o := range must(all[object](s.readers, "SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL")) {
		found[o.Name] = strings.Join(sqlWord.FindAllString(sqlComment.ReplaceAllString(o.SQL, ""), -1), " ")
		// An upgrade leaves a notice for the programs that are running.
		if o.Type != "table" || o.Name == "notices" || o.Name == "sqlite_sequence" {
			continue
		}
		columns := must(all[string](s.readers, "SELECT name FROM pragma_table_info(?) WHERE name != 'secret'", o.Name))
		rows := fmt.Sprintf("SELECT json_array(%s) FROM %s", strings.Join(columns, ", "), o.Name)
		found["the rows of "+o.Name] = fmt.Sprint(must(all[string](s.readers, rows)))
	}
	return found
}

// withFormat1 returns a data folder with a database of the first format, and what a script adds.
func withFormat1(t *testing.T, script string) (dir string) {
	dir = t.TempDir()
	must(0, withConn(dsn(filepath.Join(dir, FileName)), func(conn *sql.Conn) error {
		first := string(must(migrations.ReadFile("migrations/001_first.sql")))
		_, err := conn.ExecContext(t.Context(), first+"PRAGMA user_version = 1;"+script)
		return err
	}))
	return dir
}

func TestTheSchemaIsWhatTheMigrationsMake(t *testing.T) {
	written := describe(openIn(t, t.TempDir()))
	migrated := describe(openIn(t, withFormat1(t, "")))
	if written["players"] == "" {
		t.Fatalf("the schema is %v", written)
	}
	for name, want := range migrated {
		if written[name] != want {
			t.Errorf("%s in schema.sql is\n%s\nbut migrated\n%s", name, written[name], want)
		}
		delete(written, name)
	}
	for name := range written {
		t.Errorf("no migration makes %s", name)
	}
}

func TestALoginThatWasMergedAwayStaysTaken(t *testing.T) {
	s := newStory(t)
	ada, bob := s.account("ada"), s.account("bob")
	s.merge(s.account("ada2"), ada)
	_, err := s.Players.Add(Identity{Login: "ada2"}, "ada2", "", someTime)
	wantError(t, err, ErrTaken.Error())
	wantError(t, s.Players.Rename(bob, "ada2", NamePublic, "ada2"), ErrTaken.Error())
	must(0, s.Players.Rename(ada, "Ada2", NamePublic, "ada2"))
	s.want(Identity{Login: "ada2"}, "Ada2 old false")
	if merged := must(s.Players.MergedLogins()); len(merged) > 0 {
		t.Errorf("the merged logins are %v", merged)
	}
}
