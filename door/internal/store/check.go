package store

import (
	"context"
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
)

// Findings are what Check has seen in a sound database.
type Findings struct {
	Warnings  []string
	Closed    string
	Processes []Process
	League    Membership
	HubBBSes  []HubBBS
	Realms    []RLoginRealm
	// LeagueUnread means that League says nothing, since an older format keeps it in another way.
	LeagueUnread bool
}

// Check reads the whole database in a data folder, if there is one, and returns
// what is wrong with it. It does not bring an old format up to date.
func Check(dir string) (f Findings, err error) {
	path := filepath.Join(dir, FileName)
	if err := refuseLost(path); err != nil {
		return f, err
	}
	if !exists(path) || isEmpty(path) {
		return f, nil
	}
	folder, err := holdFolder(path)
	if err != nil {
		return f, err
	}
	defer folder.Release()
	err = withConn(dsn(path), func(conn *sql.Conn) error {
		if err := checkContents(context.Background(), conn); err != nil {
			return err
		}
		if logIsHeld(conn, fewestLogPages) {
			f.Warnings = append(f.Warnings, heldLogWarning)
		}
		// Older formats lack some of these.
		f.Closed, _ = loadClosingWords(connQuerier{conn})
		f.Processes, _ = loadProcesses(connQuerier{conn})
		league, unread := loadMembership(connQuerier{conn})
		f.League, f.LeagueUnread = league, unread != nil
		f.HubBBSes, _ = loadHubBBSes(connQuerier{conn})
		f.Realms, _ = loadRLoginRealms(connQuerier{conn})
		return nil
	})
	if err != nil {
		return f, fmt.Errorf("cannot use %s: %w", path, explain(err))
	}
	return f, nil
}

func checkContents(ctx context.Context, conn *sql.Conn) error {
	if _, err := readFormat(conn); err != nil {
		return err
	}
	var verdict string
	err := conn.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict)
	if err != nil || verdict == "ok" {
		return err
	}
	return fmt.Errorf("%w: %s", errDamaged, verdict[strings.LastIndex(verdict, "\n")+1:])
}
