package store

import (
	"database/sql"
	"path/filepath"
	"testing"
)

func TestAnUpgradeUnderAWrongClockRanksFromTheTrueMonth(t *testing.T) {
	dir := t.TempDir()
	must(0, withConn(dsn(filepath.Join(dir, FileName)), func(conn *sql.Conn) error {
		first := string(must(migrations.ReadFile("migrations/001_first.sql")))
		_, err := conn.ExecContext(t.Context(), first+formerGames+"; PRAGMA user_version = 1")
		return err
	}))
	s := openIn(t, dir)
	must(0, s.AdoptRankings("2025-12"))
	must(0, s.AdoptRankings("2027-12"))
	must(0, s.AdoptRankings("2026-12"))
	must(0, s.AdoptRankings("2025-12"))
	if from := must(rankedFrom(s.db)); from != "2026-12" {
		t.Errorf("the rankings hold from %s", from)
	}
}
