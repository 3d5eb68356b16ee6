//go:build linux

package otherbrowsers

import (
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"

	"soldoor/door/internal/game"
	"soldoor/door/internal/page"
	"soldoor/door/internal/view"
)

// readScoresOnAPhone uses a frame, since neither browser's window can be so narrow.
func readScoresOnAPhone(p player) {
	careers := game.Careers()
	for _, name := range []string{"Ada", strings.Repeat("W", 20)} {
		row := game.Row{Name: name}
		for _, column := range careers.Columns {
			row.Figures[column.Measure] = game.Figure{Unit: game.UnitCount, Value: 12_345}
		}
		careers.Rows = append(careers.Rows, row)
	}
	section := page.Section{ID: "classic", Title: "Classic", Body: view.Beside{view.Ranking{Ranking: careers}}}
	scores := page.Document{Name: "The Attic", Game: "./", Sections: []page.Section{section}}.HTML()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><iframe width=320 height=568 srcdoc="`+html.EscapeString(string(scores))+`">`+
			`</iframe>`)
	}))
	defer site.Close()

	p.open(site.URL)
	p.picture("scores")
	const measure = `(() => {
		const scores = frames[0].document;
		const cells = [...scores.querySelectorAll("tbody td:not(.lead), tbody th")].map((cell) => cell.getBoundingClientRect());
		const cramped = cells.filter((cell) => cell.right > 320 || cell.width < 40);
		return [scores.documentElement.scrollWidth, cells.length, cramped.length].join();
	})()`
	if got, want := p.evaluate(measure), "320,14,0"; got != want {
		p.t.Errorf("the width, the cells and those that are cramped are %s, want %s", got, want)
	}
}
