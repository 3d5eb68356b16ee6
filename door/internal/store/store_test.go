package store

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

var someTime = time.Unix(1_800_000_000, 0)

var (
	classic, daily       = game.Classic.Board(true), game.Daily.Board(false)
	standard1, standard3 = game.Standard.Board(false), game.Standard.Board(true)
	vegas1, vegas3       = game.Vegas.Board(false), game.Vegas.Board(true)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openIn(t *testing.T, dir string) *Store {
	t.Helper()
	s, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return s
}

func addPlayer(s *Store, name string) game.PlayerID {
	return must(s.Players.Add(Identity{Realm: "test", Login: name}, name, "", someTime)).ID
}

func finished(r game.Result) FinishedGame {
	return FinishedGame{Result: r, Replay: game.NewReplay(r.Board, 0, engine.Numbered(r.Number))}
}

func record(s *Store, player game.PlayerID, board game.Board, day game.Day, score int, won bool) {
	must(s.Records.Change(player, func(r *Record) error {
		r.Finished = append(r.Finished, finished(game.Result{
			Board: board, Day: day, Ended: someTime, Score: score, Won: won, Seconds: 100 + score%7, Moves: 1,
			OnBoards: true, RankedScore: score, RankedWon: won,
		}))
		return nil
	}))
}

func TestNodesStartTogetherOnAnEmptyFolder(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "a folder?#%20")
	secrets := make([][]byte, 16)
	var opening sync.WaitGroup
	for i := range secrets {
		opening.Go(func() {
			s := must(Open(dir))
			defer s.Close()
			secrets[i] = must(s.Installation.Secret())
		})
	}
	opening.Wait()
	for _, secret := range secrets {
		if len(secret) != 32 || !bytes.Equal(secret, secrets[0]) {
			t.Fatalf("the secrets are %x", secrets)
		}
	}
}

func TestOtherFilesAreRefusedAndLeftAlone(t *testing.T) {
	for want, script := range map[string]string{
		"from a newer soldoor": "CREATE TABLE t (x); PRAGMA application_id = 0x534F4C44; PRAGMA user_version = 99",
		"another program's":    "CREATE TABLE t (x); PRAGMA user_version = 1",
		"is damaged":           "",
	} {
		path := filepath.Join(t.TempDir(), FileName)
		if script == "" {
			must(0, os.WriteFile(path, bytes.Repeat([]byte("rubbish "), 1000), 0o600))
		} else {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(script))
			db.Close()
		}
		before := must(os.ReadFile(path))
		if _, err := Open(filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("the file that %s was changed", want)
		}
	}
}

func TestARecordComesBackAsItWasSaved(t *testing.T) {
	s := openIn(t, t.TempDir())
	id := addPlayer(s, "ada")
	if got := must(s.Records.Load(id)); !reflect.DeepEqual(got, NewRecord()) {
		t.Errorf("a new player has %+v, but a guest has %+v", got, NewRecord())
	}
	// The first action is all zero bytes, and the second is not UTF-8.
	action := engine.Action{
		Kind:  engine.PaidHint,
		Move:  engine.Move{Card: engine.NewCard(engine.King, engine.Spades), To: engine.SuitStack},
		Clock: 0xfffe * time.Millisecond,
	}
	saved := SavedGame{
		Replay: game.NewReplay(vegas3, 3, engine.Numbered(1)), Number: 1<<63 + 5, FromFile: true, Day: "2026-12-25",
		Cumulative: true, OnBoards: true, Seen: time.UnixMilli(1234),
	}
	saved.RankedHints = -1
	saved.Clock, saved.Actions = time.Second, saved.Actions.With(engine.Action{})
	want := must(s.Records.Change(id, func(r *Record) error {
		*r = Record{
			Options: `{"a":1}`, FreeGames: 1, Hints: 2, Balance1: -3, Balance3: 4, FileDeals: 5, FileFirst: "AS",
			Dealt: Dealt{"2026-12-25", map[string]int{"classic": 6, "standard": 7, "vegas": 8}},
			Daily: Daily{"2026-12-24", 9, 10, 12, "2026-12-23", 11}, Saved: map[*game.Mode]SavedGame{game.Vegas: saved},
		}
		return nil
	}))
	saved = want.Saved[game.Vegas]
	before := saved.Actions
	saved.Actions, saved.Clock = before.With(action), time.Hour
	want.Saved[game.Vegas] = saved
	must(0, s.Records.Advance(saved, before))
	got := must(s.Records.Load(id))
	if !reflect.DeepEqual(got, want) || got.Saved[game.Vegas].Actions.At(1) != action {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if err := s.Records.Advance(saved, before); !errors.Is(err, ErrStale) {
		t.Errorf("a second node's move gave %v", err)
	}
}

func TestOneFailingWriteSpoilsNoOther(t *testing.T) {
	s := openIn(t, t.TempDir())
	id := addPlayer(s, "ada")
	var writing sync.WaitGroup
	for i := range 60 {
		writing.Go(func() {
			_, err := s.Records.Change(id, func(r *Record) error {
				r.FreeGames++
				switch i % 4 {
				case 0:
					panic("a bug")
				case 1:
					return errors.New("refused")
				case 2:
					// This fails a constraint after the player's row has been written.
					r.Saved[game.Vegas] = SavedGame{Replay: game.Replay{Board: vegas1}, Attempt: game.Attempt{Deal: 999}}
				}
				return nil
			})
			if (err == nil) != (i%4 == 3) {
				t.Errorf("write %d gave %v", i, err)
			}
		})
	}
	writing.Wait()
	if got := must(s.Records.Load(id)).FreeGames; got != 15 {
		t.Errorf("%d writes took effect, want 15", got)
	}
}

func TestNothingIsWrittenToANewerFormat(t *testing.T) {
	dir := t.TempDir()
	s := openIn(t, dir)
	id := addPlayer(s, "ada")
	newer := must(sql.Open("sqlite", dsn(filepath.Join(dir, FileName))))
	defer newer.Close()
	must(newer.Exec("PRAGMA user_version = 99"))
	wantError(t, grant(s, id), "a newer soldoor has upgraded the database")
}

func TestOnlyDealsAndResultsWaitForTheDisk(t *testing.T) {
	s := openIn(t, t.TempDir())
	id := addPlayer(s, "ada")
	s.writer.syncer.wal.Close()
	r, err := s.Records.Change(id, func(r *Record) error {
		r.Saved[game.Classic] = SavedGame{Replay: game.NewReplay(classic, 5, engine.Numbered(1))}
		return nil
	})
	if !errors.Is(err, ErrNotSynced) {
		t.Errorf("a deal that could not be synced gave %v", err)
	}
	moved := game.Actions("").With(engine.Action{})
	next := r.Saved[game.Classic]
	next.Actions, next.Seen = moved, someTime
	if err := s.Records.Advance(next, ""); err != nil {
		t.Errorf("a move gave %v", err)
	}
}
