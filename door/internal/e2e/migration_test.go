//go:build unix

package e2e

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
)

// withFormat1 gives an installation the first release's database, with so many more players.
func withFormat1(t *testing.T, b *doortest.Installation, players int) {
	t.Helper()
	file, err := os.ReadFile("../store/testdata/format1.db")
	hostMust(t, err)
	b.WriteFile("data/soldoor.db", string(file))
	db := openDoorDatabase(t, b)
	defer db.Close()
	_, err = db.Exec(`PRAGMA journal_mode = WAL;
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
		INSERT INTO players (realm, login, name, password, joined, seen, dealt_classic, dealt_standard, dealt_vegas)
		SELECT 'bbs', i, i, '', i, i, i % 5, i % 7, i % 3 FROM n`, players)
	hostMust(t, err)
}

func formatOf(t *testing.T, db *sql.DB) (format int) {
	t.Helper()
	hostMust(t, db.QueryRow("PRAGMA user_version").Scan(&format))
	return format
}

// format1Rows returns the rows of a sound database of either format, as format 1 has them.
func format1Rows(t *testing.T, b *doortest.Installation) (format int, rows map[string]bool) {
	t.Helper()
	db := openDoorDatabase(t, b)
	defer db.Close()
	wantSound(t, db)
	format, rows = formatOf(t, db), map[string]bool{}
	first, err := sql.Open("sqlite", "file:../store/testdata/format1.db?immutable=1")
	hostMust(t, err)
	defer first.Close()
	moved := strings.NewReplacer("(clock)", "(milliseconds)", "dealt_classic", "dealt ->> 'classic'",
		"dealt_standard", "dealt ->> 'standard'", "dealt_vegas", "dealt ->> 'vegas'")
	for _, table := range []string{"installation", "players", "games", "results", "statistics", "standings", "dailies"} {
		var columns, text string
		const quoted = "SELECT group_concat('quote(' || name || ')', ', ') FROM pragma_table_info(?)"
		hostMust(t, first.QueryRow(quoted, table).Scan(&columns))
		if format > 1 {
			columns = moved.Replace(columns)
		}
		hostMust(t, db.QueryRow("SELECT group_concat(concat_ws(' ', "+columns+"), char(10)) FROM "+table).Scan(&text))
		for row := range strings.SplitSeq(text, "\n") {
			rows[table+": "+row] = true
		}
	}
	return format, rows
}

func wantRowsKept(t *testing.T, b *doortest.Installation, before map[string]bool) (format int) {
	t.Helper()
	format, after := format1Rows(t, b)
	for row := range before {
		if !after[row] {
			t.Fatalf("format %d has lost %s", format, row)
		}
	}
	return format
}

func TestAKillInMidMigrationLosesNothing(t *testing.T) {
	t.Parallel()
	original := doortest.NewInstallation(t, "")
	withFormat1(t, original, 1000)
	_, before := format1Rows(t, original)

	upgrade := killedChore{args: []string{"players", "show", "Zoë"}, writing: inTransaction}
	upgrade.killThroughout(t, original, func(b *doortest.Installation) (undone bool) {
		// The next start gets the files just as the kill left them, and the test reads a copy.
		left := wantRowsKept(t, copyOf(t, b), before)
		chore(t, b, upgrade.args...)
		if wantRowsKept(t, b, before) == 1 {
			t.Fatal("the next start did not migrate")
		}
		files, err := os.ReadDir(filepath.Join(b.Data, "backups"))
		hostMust(t, err)
		kept := copiesOf(t, b, "before-upgrade")
		if len(files) != 1 || len(kept) != 1 || formatOfFile(t, kept[0]) != 1 {
			t.Fatalf("the backup folder has %v", files)
		}
		return left == 1
	})
}

// Not parallel: 32 processes would starve the other tests' probes.
func TestDoorsStartTogetherOnFormat1(t *testing.T) {
	const count = 32
	b := doortest.NewInstallation(t, "", classicDeal())
	withFormat1(t, b, 1000)
	_, before := format1Rows(t, b)
	binary.Path(t)

	// The lock lets many doors find format 1 before any can change it.
	unlock := lockDoorDatabase(t, b)
	nodes := make([]*doorNode, count)
	for i := range nodes {
		drop := b.WriteDrop(doortest.Drop{Alias: fmt.Sprint("Caller ", i), User: i + 1, Node: i + 1})
		nodes[i] = startDoor(t, b, hostPipes(t), drop, doortest.CP437())
	}
	unlock()
	var callers []*doortest.Caller
	for _, n := range nodes {
		n.WaitMenu()
		callers = append(callers, n.Caller)
	}
	g, win := classicGame(t)
	winClassicOnAll(callers, g.Keys(win...))
	for _, n := range nodes {
		n.exitTime(doorHangUps["EOF"])
	}
	wantRowsKept(t, b, before)
	if kept := copiesOf(t, b, "before-upgrade"); len(kept) != 1 {
		t.Errorf("the copies are %v", kept)
	}
	wantInDoorDatabase(t, b, "SELECT count(DISTINCT player) FROM results JOIN replays ON result = id WHERE won", count)
}
