package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"soldoor/door/internal/doortest"
	"soldoor/engine"
)

// The kept database of format 2 has five results from format 1, and then a win.
func TestReplaysOfAMigratedDatabase(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("../store/testdata/format2.db")
	if err != nil {
		t.Fatal(err)
	}
	b := doortest.NewInstallation(t, "")
	b.WriteFile("data/soldoor.db", string(file))
	const none = "soldoor: result 5 has no replay: it was played before replays were kept\n"
	// The upgrade has its say first.
	out, err := b.Command(binary, "replay", "5").CombinedOutput()
	if err == nil || !strings.HasSuffix(string(out), none) {
		t.Errorf("a result from format 1 gave %v, %q", err, out)
	}

	var replay struct {
		Deal  string
		Draw  int
		Moves []string
		Won   bool
	}
	out, err = b.Command(binary, "replay", "6", "--json").Output()
	if err != nil || json.Unmarshal(out, &replay) != nil {
		t.Fatalf("%v: %s", err, out)
	}
	deal, err := engine.ParseDeal(replay.Deal)
	if err != nil {
		t.Fatal(err)
	}
	g := doortest.NewGame(t, engine.Standard(replay.Draw), deal)
	for _, text := range replay.Moves {
		m, err := engine.ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		g.Apply(m)
	}
	if !replay.Won || !g.Position.Won() {
		t.Errorf("these moves do not win: %s", strings.Join(replay.Moves, " "))
	}
}
