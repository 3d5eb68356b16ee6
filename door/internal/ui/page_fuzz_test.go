package ui

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"soldoor/ansi"
	"soldoor/door/internal/line"
	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

// FuzzPageMessages plays lines of a page's JSON on a guest's screens, and draws each view.
func FuzzPageMessages(f *testing.F) {
	// A planted tag must never come out as one.
	const tag = "<q"
	for _, seed := range []string{
		`{"command":"draw"} {"command":"move","card":"AD","to":"s"} {"command":"undo"} {"command":"tap-card","card":"KS"}`,
		`{"command":"hold","card":"AD"} {"command":"drop","card":"AD","to":"g"} {"command":"move","card":"<q>","to":"z"}`,
		`{"key":"\r"} {"key":"N"} {"key":"Y"} {"key":"G"} {"key":"6"} {"command":"back"} {"key":"B"} {"key":"I","row":-1}`,
		`{"key":"Q"} {"key":"P"} {"command":"submit","fields":{"text":"<q>\u001b[2J"}} {"command":"dismiss","row":99}`,
		`{"key":"Q"} {"key":"A"} {"command":"submit","fields":{"handle":"<q <q","new":"\ud800","again":""}}`,
		`{"key":"O"} {"command":"quit"} {"number":1,"at":-1,"screen":3,"away":true} {"key":"\u0000"} null`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, messages string) {
		front := page.NewFront("Solitaire", func(view.Art) *ansi.Canvas { return nil })
		u := New(newServices(t, asItComes), line.Caller{}, nil, front)
		give := func(ctx context.Context, m page.Message) (ended bool) {
			u.Do(m.Input(u.View()))
			request := u.TakeRequest()
			for ; request.Work != nil; request = u.TakeRequest() {
				request.Work(ctx)
			}
			for _, region := range front.Update(u.View(), false).Regions {
				if strings.Contains(region[1], tag) {
					t.Fatalf("%+v has made the markup %s", m, region[1])
				}
			}
			return request.Farewell != ""
		}
		give(t.Context(), page.Message{Command: "play-now"})
		defer u.Close()

		// The solver would take most of the time.
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		for decoder := json.NewDecoder(strings.NewReader(messages)); ; {
			var m page.Message
			if decoder.Decode(&m) != nil || give(ctx, m) {
				return
			}
		}
	})
}
