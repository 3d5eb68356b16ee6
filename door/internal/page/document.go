package page

import (
	"html/template"
	"sync"
	"time"

	"soldoor/door/internal/view"
)

// A Document is the scores as a web page that has no script and needs no other file.
type Document struct {
	Name, Theme string
	Date        time.Time
	Game        string // the address to play at; may be empty
	Sections    []Section
}

// A Section is a block under a heading, which a link can name by its ID.
type Section struct {
	ID, Title, About string
	Body             view.Block
}

var documentStyles = sync.OnceValue(func() template.CSS {
	return template.CSS(static("cards.css") + static("frame.css") + static("blocks.css") + static("scores.css"))
})

// HTML returns the whole page.
func (d Document) HTML() []byte {
	return []byte(execute("scores", struct {
		Document
		Scope  scope
		Styles template.CSS
	}{Document: d, Scope: scope{View: new(view.View)}, Styles: documentStyles()}))
}
