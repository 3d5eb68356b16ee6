package play

import (
	"database/sql"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
	"soldoor/engine"
)

// database opens the file as a sysop's sqlite3 shell would.
func (in *installation) database() *sql.DB {
	db := must(sql.Open("sqlite", filepath.Join(in.dir, store.FileName)+"?_pragma=busy_timeout(30000)"))
	in.t.Cleanup(func() { db.Close() })
	return db
}

func TestADamagedGameIsSetAsideAndGivenBack(t *testing.T) {
	for _, damage := range []string{
		"cards = 'rubbish'", "cards = substr(cards, 4)", "cards = 'AS ' || substr(cards, 4)",
		"actions = x'ffffffffffff'", "actions = x'400000000000'", "actions = substr(actions, 2)",
		"rules_version = 99", "draw = 2", "from_file = 7", "cumulative = -1",
		"on_boards = 2", "milliseconds = 9000000000000000000",
	} {
		t.Run(damage, func(t *testing.T) {
			in := install(t, func(c *config.Config) { c.Vegas.GamesPerDay = 1 })
			p, db := in.call("ada"), in.database()
			in.choose(p, func(o *Options) { o.Cumulative, o.DrawThree = true, true })
			in.play(in.open(p, game.Vegas), engine.Move{})
			other := in.open(p, game.Classic)
			in.play(other, engine.Move{})
			must(db.Exec("UPDATE games SET " + damage + " WHERE kind = 'vegas'"))
			must(db.Exec("CREATE TABLE found AS SELECT * FROM games WHERE kind = 'vegas'"))

			var log strings.Builder
			logger := slog.New(slog.NewTextHandler(&log, nil))
			p = must(in.Player(store.Profile{ID: p.ID, Name: "ada"}, p.asker.origin.Addr(), logger))
			_, err := p.Open(t.Context(), game.Vegas)
			in.refused(err, errSetAside)
			if !strings.Contains(log.String(), `set aside" player=ada game=vegas cause=`) {
				t.Errorf("the log has %q", &log)
			}
			var kept, results int
			const counts = "SELECT count(*), (SELECT count(*) FROM results) FROM damaged_games NATURAL JOIN found"
			in.ok(db.QueryRow(counts).Scan(&kept, &results))
			equal(t, "games kept as they were found, and results", [2]int{kept, results}, [2]int{1, 0})
			equal(t, "balances", [2]int{p.Balance(vegas1), p.Balance(vegas3)}, [2]int{0, 0})
			equal(t, "moves in the new game", in.open(p, game.Vegas).Moves(), 0)
			equal(t, "other game", in.open(p, game.Classic).saved, other.saved)
			equal(t, "its allowance", gamesLeft(p), 4)
		})
	}
}

func TestADamagedGameOfAnyModeComesBackOnce(t *testing.T) {
	for _, mode := range game.Modes {
		t.Run(mode.ID, func(t *testing.T) {
			in := install(t, nil)
			first, second := in.call("ada"), in.call("ada")
			before, _ := first.GamesLeft(mode)
			in.play(in.open(first, mode), engine.Move{})
			must(in.database().Exec("UPDATE games SET cards = ''"))
			in.ok(second.Refresh())
			_, err := first.Open(t.Context(), mode)
			in.refused(err, errSetAside)
			// The second node has yet to see that the game is gone.
			in.refused(second.setAsideIfDamaged(mode), errSetAside)
			after, _ := in.call("ada").GamesLeft(mode)
			equal(t, "games left", after, before)
			in.lose(in.open(second, mode))
		})
	}
}

func TestOnlyAGameWithABalanceCanPayIntoIt(t *testing.T) {
	in := install(t, nil)
	p := in.call("ada")
	in.open(p, game.Classic)
	must(in.database().Exec("UPDATE games SET cumulative = 1"))
	_, err := p.Open(t.Context(), game.Classic)
	in.refused(err, errSetAside)
}

func TestDamagedCountsAndOptionsKeepNobodyOut(t *testing.T) {
	for _, column := range []string{"dealt", "options"} {
		for _, text := range []string{"", "{", "null", "[1]", `{"classic":"x","draw_three":7}`} {
			t.Run(column+"="+text, func(t *testing.T) {
				in := install(t, nil)
				in.play(in.open(in.call("ada"), game.Standard), engine.Move{})
				must(in.database().Exec("UPDATE players SET "+column+" = ?", text))
				p := in.call("ada")
				equal(t, "options", p.Options(), in.guest().Options())
				equal(t, "moves in the saved game", in.open(p, game.Standard).Moves(), 1)
				in.lose(in.open(p, game.Classic))
				equal(t, "games left", gamesLeft(in.call("ada")), 4)
			})
		}
	}
}
