package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"soldoor/door/internal/game"
)

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func grant(s *Store, id game.PlayerID) error {
	_, err := s.Records.Change(id, func(r *Record) error { r.FreeGames++; return nil })
	return err
}

func TestNothingIsSavedToADatabaseThatIsGone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("open files cannot be moved")
	}
	for name, lose := range map[string]func(path, backup string) error{
		"folder deleted": func(path, _ string) error { return os.RemoveAll(filepath.Dir(path)) },
		"folder moved":   func(path, _ string) error { return os.Rename(filepath.Dir(path), filepath.Dir(path)+"2") },
		"deleted":        func(path, _ string) error { return os.Remove(path) },
		"log deleted":    func(path, _ string) error { return os.Remove(path + "-wal") },
		"emptied":        func(path, _ string) error { return os.Truncate(path, 0) },
		"replaced":       func(path, backup string) error { return os.Rename(backup, path) },
		"overwritten": func(path, backup string) error {
			return os.WriteFile(path, must(os.ReadFile(backup)), 0o600)
		},
	} {
		dir, backup := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), "copy")
		s := openIn(t, dir)
		id := addPlayer(s, "ada")
		must(0, CopyInto(t.Context(), dir, backup))
		must(0, grant(s, id))
		must(0, lose(filepath.Join(dir, FileName), backup))
		if err := grant(s, id); !errors.Is(err, ErrGone) {
			t.Errorf("%s: a write gave %v", name, err)
		}
	}
}

func TestALostDatabaseDoesNotStartAsNew(t *testing.T) {
	for _, c := range []struct{ file, text, want string }{
		{FileName, "", "is empty"}, {FileName, "\n", "is empty"}, {FileName + "-wal", "changes", "is missing"},
	} {
		dir := t.TempDir()
		openIn(t, dir).Close()
		must(0, os.Remove(filepath.Join(dir, FileName)))
		must(0, os.WriteFile(filepath.Join(dir, c.file), []byte(c.text), 0o600))
		_, err := Open(dir)
		wantError(t, err, c.want)
		_, err = Check(dir)
		wantError(t, err, c.want)
		must(0, os.Remove(filepath.Join(dir, c.file)))
		addPlayer(openIn(t, dir), "ada")
	}
}

func TestAFirstStartThatWasCutShortIsFinished(t *testing.T) {
	dir := t.TempDir()
	must(0, create(filepath.Join(dir, FileName)))
	must(Check(dir))
	addPlayer(openIn(t, dir), "ada")
}

func TestCheckFindsADamagedPage(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	addPlayer(s, "ada")
	s.Close()
	must(Check(dir))
	path := filepath.Join(dir, FileName)
	sound := must(os.ReadFile(path))
	for at := 0; at < len(sound); at += 4096 {
		spoilt := bytes.Clone(sound)
		clear(spoilt[at : at+4096])
		must(0, os.WriteFile(path, spoilt, 0o600))
		_, err := Check(dir)
		wantError(t, err, errDamaged.Error())
	}
}

func TestAReaderThatHoldsTheLogIsWarnedOf(t *testing.T) {
	dir := t.TempDir()
	id := addPlayer(openIn(t, dir), "ada")
	other := must(sql.Open("sqlite", dsn(filepath.Join(dir, FileName))))
	defer other.Close()
	expect := func(want int) {
		t.Helper()
		logged, s := 0, openIn(t, dir)
		s.OnWarning(func(string) { logged++ })
		for range 3 {
			must(0, grant(s, id))
		}
		s.Close()
		if checked := len(must(Check(dir)).Warnings); logged != want || checked != want {
			t.Errorf("%d warnings in the log and %d from Check, want %d", logged, checked, want)
		}
	}
	reader := must(other.Begin())
	must(reader.Exec("SELECT count(*) FROM players"))
	expect(0)
	must(other.Exec("CREATE TABLE filler AS SELECT zeroblob(20e6)"))
	expect(1)
	must(0, reader.Rollback())
	expect(0)
}

func TestCheckpointsAskForAFullSync(t *testing.T) {
	if on := must(one[bool](openIn(t, t.TempDir()).readers, "PRAGMA checkpoint_fullfsync")); !on {
		t.Error("checkpoint_fullfsync is off")
	}
}
