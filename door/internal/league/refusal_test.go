package league_test

import (
	"bytes"
	"compress/gzip"
	"crypto/rand"
	"crypto/tls"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"soldoor/door/internal/game"
	"soldoor/door/internal/league/wire"
	"soldoor/engine"
	"soldoor/engine/solver"
)

// A forger is a member that speaks the protocol itself, and so can send anything.
type forger struct {
	*bbs    // the hub
	pass    wire.Pass
	speaker wire.Speaker
	client  *http.Client
	cursor  int64
	keys    wire.Key
	deals   map[game.Contest][]wire.Deal
}

func newForger(hub *bbs, name string) *forger {
	invitation, err := wire.ParseInvitation(hub.invite(name))
	must(hub, err)
	f := &forger{
		bbs:     hub,
		pass:    wire.Pass{Secret: invitation.Secret, Key: rand.Text()},
		speaker: wire.Speaking("v2.0.0"),
	}
	f.client = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}
	hub.Cleanup(f.client.CloseIdleConnections)
	f.deals = f.ask(wire.Enquiry()).Deals
	f.ask(wire.Request{More: true, Dealt: f.today()}) // which takes the invitation up
	return f
}

func (f *forger) post(body []byte) (status int, answer []byte) {
	request, err := http.NewRequestWithContext(
		f.Context(),
		http.MethodPost,
		"https://"+f.address+wire.Path,
		bytes.NewReader(body),
	)
	must(f, err)
	f.speaker.Sign(request.Header)
	request.Header.Set("Authorization", f.pass.String())
	response, err := f.client.Do(request)
	must(f, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	must(f, err)
	return response.StatusCode, answer
}

func (f *forger) ask(r wire.Request) wire.Answer {
	f.Helper()
	r.Now = f.Now()
	status, body := f.post(wire.Encode(r))
	if status != http.StatusOK {
		f.Fatalf("status %d: %s", status, body)
	}
	answer, err := wire.DecodeAnswer(bytes.NewReader(body))
	must(f, err)
	return answer
}

// tell sends changes as the next part of a journal, and returns the refusals.
func (f *forger) tell(r wire.Request) string {
	f.Helper()
	r.After, r.Upto, r.More, r.Dealt = f.cursor, f.cursor+1, true, f.today().Plus(15)
	answer := f.ask(r)
	f.cursor = answer.Cursor
	return strings.Join(answer.Refusals, "\n")
}

func (f *forger) send(results ...wire.Result) string { return f.tell(wire.Request{Results: results}) }

func movesOf(kind engine.ActionKind, moves []engine.Move) wire.Moves {
	var actions game.Actions
	for i, m := range moves {
		actions = actions.With(engine.Action{Kind: kind, Move: m, Clock: time.Duration(i) * time.Second})
	}
	return wire.MovesOf(actions)
}

func (f *forger) winningMoves(series *game.Series, deal uint64) []engine.Move {
	start, err := engine.NewPosition(
		series.Board.Mode.Rules(series.Board.Draw, game.LeaguePasses),
		engine.Numbered(deal),
	)
	must(f, err)
	return f.winOf(start, solver.DefaultBudget)
}

// result returns a sound one of today's, with a new key.
func (f *forger) result(series *game.Series, player game.Tag, deal uint64, moves wire.Moves) wire.Result {
	f.keys++
	return wire.Result{
		Key:     f.keys,
		Player:  player,
		Name:    fmt.Sprint("P", player),
		Contest: series.On(f.today()),
		Day:     f.today(),
		Deal:    deal,
		Tries:   []wire.Moves{moves},
	}
}

func (f *forger) dailyWin(player game.Tag) wire.Result {
	deal := f.deals[game.LeagueDaily.On(f.today())][0].Number
	return f.result(game.LeagueDaily, player, deal, movesOf(engine.Keyed, f.winningMoves(game.LeagueDaily, deal)))
}

func TestTheHubRefusesAResultWithItsReason(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	f, other := newForger(hub, "Forge"), newForger(hub, "Other")
	if refused := f.send(f.dailyWin(1)) + other.send(other.dailyWin(2)); refused != "" {
		t.Fatal(refused)
	}
	tomorrow := game.LeagueDaily.On(f.today().Plus(1))
	for _, c := range []struct {
		reason string
		spoil  func(*wire.Result)
	}{
		{"not on the league's deal", func(r *wire.Result) {
			r.Deal = f.deals[tomorrow][0].Number
			r.Tries[0] = movesOf(engine.Keyed, f.winningMoves(game.LeagueDaily, r.Deal))
		}},
		{"not on the league's deal", func(r *wire.Result) { *r = f.result(game.LeagueWeek, 3, 1, ".") }},
		{"has a result for that deal already", func(r *wire.Result) { r.Player = 1 }},
		{"has a result for that deal already", func(r *wire.Result) {
			r.Player, r.Key, r.Tries[0] = 1, 1, ".-"+r.Tries[0]
		}},
		{"belongs to another BBS", func(r *wire.Result) { r.Player = 2 }},
		{"not a win", func(r *wire.Result) { r.Tries[0] = "..." }},
		{"action 1", func(r *wire.Result) { r.Tries[0] = "zs" }},
		{"cannot be read at byte 2", func(r *wire.Result) { r.Tries[0] = ".\x1b[2J" }},
		{"more than 3 hints", func(r *wire.Result) { r.Tries = append([]wire.Moves{"?.?.", "?.?."}, r.Tries...) }},
		{"more than 50 tries", func(r *wire.Result) {
			r.Tries = append(slices.Repeat([]wire.Moves{"."}, 50), r.Tries...)
		}},
		{"64 KB of moves", func(r *wire.Result) { r.Tries[0] = wire.Moves(strings.Repeat(".-", 33<<10)) + r.Tries[0] }},
		{"has 0 tries", func(r *wire.Result) { r.Tries = nil }},
		{"names no player", func(r *wire.Result) { r.Name = "\x07" }},
		{"not one of that contest's", func(r *wire.Result) { r.Day = tomorrow.First }},
		{"its day has not come", func(r *wire.Result) { r.Day = r.Day.Plus(3); r.Contest.First = r.Day }},
		{"no longer kept", func(r *wire.Result) { r.Day = r.Day.Plus(-70); r.Contest.First = r.Day }},
	} {
		result := f.dailyWin(3)
		c.spoil(&result)
		wantWords(t, f.send(result), "was refused", c.reason)
	}
	hub.wantDaily("P1 (Forge)", "P2 (Other)")
	wantWords(t, hub.status(), "no longer kept")

	// Nor can a member rename, remove or withdraw what is another's.
	f.tell(wire.Request{Names: map[game.Tag]string{2: "Loser"}})
	f.tell(wire.Request{Names: map[game.Tag]string{2: ""}})
	other.tell(wire.Request{Withdrawn: []wire.Key{f.keys, 2}})
	hub.wantDaily("P1 (Forge)", "P2 (Other)")
}

func TestTheHubLimitsGamesAndPlayers(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	f := newForger(hub, "Forge")
	classic := func(count int, player func(int) game.Tag) (results []wire.Result) {
		for i := range count {
			results = append(results, f.result(game.LeagueMonth, player(i), uint64(f.keys), "."))
		}
		return results
	}
	first := func(int) game.Tag { return 1 }
	next := func(int) game.Tag { return game.Tag(f.keys) }
	refused := f.send(
		classic(wire.MostGamesPerDay, first)...) + f.send(
		classic(500, next)...) + f.send(
		classic(499, next)...)
	if refused != "" {
		t.Fatal(refused)
	}
	wantWords(t, f.send(classic(1, first)...), "all the games that count")
	wantWords(t, f.send(classic(1, next)...), "all the players that a league takes")
}

func packed(text string) []byte {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = io.WriteString(w, text)
	w.Close()
	return b.Bytes()
}

func TestTheHubRefusesARequestWithItsReason(t *testing.T) {
	t.Parallel()
	hub, _ := newLeague(t)
	f := newForger(hub, "Forge")
	sound := wire.Encode(wire.Request{Now: f.Now(), More: true, Dealt: f.today().Plus(15)})
	want := func(f forger, body []byte, status int, words ...string) {
		t.Helper()
		got, said := f.post(body)
		if wantWords(t, string(said), words...); got != status {
			t.Errorf("status %d, not %d, with %q", got, status, said)
		}
	}
	want(*f, packed(`{"now":"`+strings.Repeat(" ", 2<<20)+`"}`), http.StatusRequestEntityTooLarge, "more than 1 MB")
	want(
		*f,
		wire.Encode(wire.Request{Withdrawn: make([]wire.Key, 501)}),
		http.StatusRequestEntityTooLarge,
		"501 changes where 500",
	)
	want(
		*f,
		wire.Encode(wire.Request{Wanted: make([]game.LeagueGameID, 65)}),
		http.StatusRequestEntityTooLarge,
		"65 games where 64",
	)
	want(*f, []byte("GET / HTTP/1.0"), http.StatusBadRequest, "cannot read")
	want(*f, packed(`{"results":[{}]}`), http.StatusBadRequest, "contest")
	want(
		*f,
		wire.Encode(wire.Request{Now: f.Now().AddDate(0, 0, 2)}),
		http.StatusConflict,
		"2031-03-20 12:00 UTC",
		"2031-03-22 12:00 UTC",
	)

	newer, stranger, thief := *f, *f, *f
	newer.speaker, stranger.pass.Secret, thief.pass.Key = wire.Speaker{
		Version: "2",
		Release: "v9.1.0\u009b2J",
	}, rand.Text(), rand.Text()
	want(newer, sound, http.StatusConflict, "hub runs soldoor devel", "member runs v9.1.0")
	want(stranger, sound, http.StatusUnauthorized, "does not know this invitation")
	want(thief, sound, http.StatusUnauthorized, "has used this invitation")
	trouble := hub.warnings()
	if !strings.Contains(trouble, "request from Forge was refused") || strings.Contains(trouble, "\u009b") {
		t.Errorf("check on the hub says %q", trouble)
	}

	for range 200 {
		f.post(sound)
	}
	want(*f, sound, http.StatusTooManyRequests, "requests a second")
	f.Advance(time.Second)
	want(*f, sound, http.StatusOK)
}

func TestANameStaysText(t *testing.T) {
	t.Parallel()
	hub, member := newLeague(t)
	f := newForger(hub, "<i>@HANGUP@|07")
	win := f.dailyWin(1)
	win.Name = "\x1b[2J<b>@X0F\r\n';--\u009b\u202e"
	f.send(win)
	syncAll(member)
	got := member.scores(member.today())[0].Daily
	if len(got) != 1 || strings.ContainsAny(got[0].Name, "\x1b\r\n\u009b\u202e") {
		t.Errorf("the table has %+v", got)
	}
	for name, codes := range map[string][]string{
		"league.asc":       {"\x1b", "@", "|07"},
		"league-daily.ans": {"\x1b[2J<", "@", "|07"},
		"news.asc":         {"\x1b", "@", "|07"},
		"scores.html":      {"\x1b", "<b>", "<i>"},
	} {
		text := member.bulletin(name)
		wantWords(t, text, "HANGUP")
		if slices.ContainsFunc(codes, func(code string) bool { return strings.Contains(text, code) }) {
			t.Errorf("%s has one of %q:\n%s", name, codes, text)
		}
	}
}
