package store

import (
	"slices"
	"strings"
	"testing"
)

// A table that is added later must not lose its rows to a merge unnoticed.
func TestAMergeAccountsForEveryTableWithAPlayer(t *testing.T) {
	s := must(Open(t.TempDir()))
	defer s.Close()
	rebuilt := []string{"games", "statistics", "public_statistics", "standings"}
	tables := must(all[string](s.readers, `SELECT name FROM sqlite_schema, pragma_foreign_key_list(name)
		WHERE type = 'table' AND "table" = 'players'`))
	if !slices.Contains(tables, "results") {
		t.Fatalf("the tables are %v", tables)
	}
	for _, table := range tables {
		if !slices.Contains(rebuilt, table) && !strings.Contains(strings.Join(handOver, "\n"), " "+table+" ") {
			t.Errorf("a merge deletes the old player's rows in %s", table)
		}
	}
}
