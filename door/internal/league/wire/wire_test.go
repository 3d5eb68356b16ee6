package wire

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"soldoor/door/internal/game"
	"soldoor/engine"
)

// A message names no rules, so a hub would judge a member's games by its own.
func TestNewRulesNeedANewProtocol(t *testing.T) {
	if rules := map[string]int{"1": 1}[version]; rules != game.RulesVersion {
		t.Errorf("protocol %s plays by rules %d, not %d", version, rules, game.RulesVersion)
	}
}

func TestMovesComeBackAsTheyWent(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var actions game.Actions
		var clock time.Duration
		for range rapid.IntRange(0, 30).Draw(t, "count") {
			clock += time.Duration(rapid.IntRange(0, 4000).Draw(t, "pause")) * time.Second
			kinds := []engine.ActionKind{engine.Keyed, engine.Auto, engine.FreeHint, engine.PaidHint, engine.Undo}
			a := engine.Action{Clock: clock, Kind: rapid.SampledFrom(kinds).Draw(t, "kind")}
			if a.Kind != engine.Undo && rapid.Bool().Draw(t, "moves a card") {
				a.Move.Card = engine.NewCard(
					engine.Rank(rapid.IntRange(int(engine.Ace), int(engine.King)).Draw(t, "rank")),
					engine.Suit(rapid.IntRange(0, 3).Draw(t, "suit")),
				)
				a.Move.To = engine.Pile(rapid.IntRange(0, int(engine.SuitStack)).Draw(t, "pile"))
			}
			actions = actions.With(a)
		}
		if back, err := MovesOf(actions).Actions(); err != nil || back != actions {
			t.Fatalf("%q comes back as %q (%v)", MovesOf(actions), MovesOf(back), err)
		}
	})
}

// Other releases read what this one writes, so the notation is pinned.
func TestTheNotationOfMoves(t *testing.T) {
	actions, err := Moves("2.Ac+1Bs?zg-").Actions()
	if err != nil {
		t.Fatal(err)
	}
	want := []struct {
		kind    engine.ActionKind
		move    string
		seconds float64
	}{
		{engine.Keyed, "draw", 2},
		{engine.Keyed, "AC-c", 2},
		{engine.Auto, "AD-s", 3},
		{engine.FreeHint, "KS-g", 3},
		{engine.Undo, "draw", 3},
	}
	for i, w := range want {
		if a := actions.At(i); a.Kind != w.kind || a.Move.String() != w.move || a.Clock.Seconds() != w.seconds {
			t.Errorf("action %d is %+v, not %+v", i, a, w)
		}
	}
}

func TestAnInvitationIsReadAsMailLeavesIt(t *testing.T) {
	for _, address := range []string{"bbs.example.org:2324", "192.0.2.7:443", "[2001:db8::1]:2324"} {
		want := Invitation{address, Fingerprint(nil), strings.Repeat("A2", 13)}
		text := want.String()
		mails := []string{
			text,
			" " + text + "\r\n",
			"<" + text + ">.",
			"“" + text[:50] + "\n\t" + text[50:] + "”",
			"\uFEFF" + text,
		}
		for _, sent := range mails {
			if got, err := ParseInvitation(sent); got != want {
				t.Errorf("%q is read as %v (%v)", sent, got, err)
			}
		}
		for _, sent := range []string{text[1:], text[:len(text)-1], text + "A", text + text} {
			if _, err := ParseInvitation(sent); err == nil || strings.Contains(err.Error(), "A2A2") {
				t.Errorf("%q gives the error %v", sent, err)
			}
		}
	}
}

func TestAnAddressThatNobodyCanCallIsRefused(t *testing.T) {
	addresses := []string{
		"bbs.example.org",
		":2324",
		"0.0.0.0:2324",
		"[::]:2324",
		"a:0",
		"a:65536",
		"a b:1",
		"https://a:1",
		"a:1/x",
	}
	for _, address := range addresses {
		if CheckAddress(address) == nil {
			t.Errorf("%q is taken", address)
		}
	}
}

func pack(text []byte) *bytes.Buffer {
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.NoCompression)
	_, _ = w.Write(text)
	w.Close()
	return &packed
}

var today = game.LeagueDaily.On("2031-03-20")

func soundAnswer() Answer {
	line := game.LeagueLine{
		Place:  1,
		Name:   "Ada",
		BBS:    "Attic",
		Figure: 90,
		Count:  1,
		Player: 7,
		Games:  []game.LeagueGameID{9},
	}
	return Answer{
		League:   "Owls",
		BBS:      "Attic",
		Cursor:   5,
		Refusals: []string{"no"},
		BBSes:    []game.BBS{{Name: "Attic", State: game.BBSHub}},
		Deals: map[game.Contest][]Deal{
			today: {NewDeal(1)},
		},
		Gone:  []game.Contest{today.Previous()},
		Games: []Game{{9, 1, "2.Ac"}},
		Tables: []game.LeagueTable{
			{Contest: today, Stamp: 3, Players: 1, Lines: []game.LeagueLine{line}, BBSes: []game.LeagueLine{line}},
		},
	}
}

func TestAnAnswerIsRefusedWithItsReason(t *testing.T) {
	got, err := DecodeAnswer(bytes.NewReader(Encode(soundAnswer())))
	if err != nil || !reflect.DeepEqual(got, soundAnswer()) {
		t.Fatalf("a sound answer is read as %+v (%v)", got, err)
	}
	for reason, spoil := range map[string]func(*Answer){
		"more than 4 MB":              func(a *Answer) { a.League = strings.Repeat("x", longestAnswer) },
		"201 BBSes where 200":         func(a *Answer) { a.BBSes = make([]game.BBS, 201) },
		"2101 lines where 2100":       func(a *Answer) { a.Tables[0].Lines = make([]game.LeagueLine, 2101) },
		"does not name the league":    func(a *Answer) { a.League = "\x1b" },
		"not those that this release": func(a *Answer) { a.Deals[today][0].Number++ },
		"cannot be called":            func(a *Answer) { a.Address = "hub.example/\x1b:1" },
		"an impossible line":          func(a *Answer) { a.Tables[0].Lines[0].Place = 0 },
		"more than 64 KB":             func(a *Answer) { a.Games[0].Moves = Moves(strings.Repeat(".", 65<<10)) },
	} {
		answer := soundAnswer()
		spoil(&answer)
		_, err := DecodeAnswer(bytes.NewReader(Encode(answer)))
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

// FuzzDecode wants whatever is accepted to be usable, and all words to be plain text.
func FuzzDecode(f *testing.F) {
	request := Request{
		Upto:      1,
		Names:     map[game.Tag]string{7: "Ada"},
		Withdrawn: []Key{2},
		Held:      map[game.Contest]int64{today: 3},
		Wanted:    []game.LeagueGameID{9},
		Dealt:     today.First,
		Results: []Result{
			{
				Key:     1,
				Player:  7,
				Name:    "Ada\x1b[2J",
				Contest: today,
				Day:     today.First,
				Deal:    1,
				Tries:   []Moves{"1.-", "2.Ac+1Bs"},
			},
		},
	}
	asked, _ := json.Marshal(request)
	answered, _ := json.Marshal(soundAnswer())
	seeds := [][]byte{
		asked,
		answered,
		Encode(request),
		[]byte(`{"league":"a","bbs":"b","gone":[null],"tables":[null]}`),
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		for _, body := range [][]byte{text, pack(text).Bytes()} {
			for _, words := range append(wordsOfRequest(body), wordsOfAnswer(body)...) {
				if strings.ContainsFunc(words, unicode.IsControl) {
					t.Errorf("%q has a control code", words)
				}
			}
		}
	})
}

// play has the engine try moves, as both ends do.
func play(c game.Contest, deal uint64, moves Moves) (refusal string) {
	replay := game.NewReplay(c.Series.Board, game.LeaguePasses, engine.Numbered(deal))
	var err error
	if replay.Actions, err = moves.Actions(); err == nil {
		_, err = replay.Play()
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

func wordsOfRequest(body []byte) (words []string) {
	r, err := DecodeRequest(bytes.NewReader(body))
	if err != nil {
		return []string{err.Error()}
	}
	for _, name := range r.Names {
		words = append(words, name)
	}
	for _, result := range r.Results {
		words = append(words, result.Name, result.Contest.Title())
		for _, try := range result.Tries {
			words = append(words, play(result.Contest, result.Deal, try))
		}
	}
	return words
}

func wordsOfAnswer(body []byte) []string {
	a, err := DecodeAnswer(bytes.NewReader(body))
	if err != nil {
		return []string{err.Error()}
	}
	words := append([]string{a.League, a.BBS}, a.Refusals...)
	for _, b := range a.BBSes {
		words = append(words, b.Name, string(b.State))
	}
	for _, c := range a.Gone {
		words = append(words, c.Title())
	}
	for _, g := range a.Games {
		words = append(words, play(today, g.Deal, g.Moves))
	}
	for _, table := range a.Tables {
		for _, ranking := range []game.Ranking{table.Ranking(), table.BBSRanking()} {
			for _, row := range ranking.Rows {
				words = append(append(words, row.Lead(), row.Name), row.Figures.Under(ranking.Columns)...)
			}
		}
		for _, line := range table.Lines {
			own := table.RankingFor(1, line.Player).Own
			words = append(words, own.Gap.Phrase(), own.Ahead)
		}
	}
	return words
}
