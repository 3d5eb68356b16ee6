package page

import (
	"embed"
	"html/template"
	"reflect"
	"strings"
	"sync"

	"soldoor/door/internal/view"
)

//go:embed templates
var templateFolder embed.FS

// templates waits for the first page, which a door never shows.
var templates = sync.OnceValue(func() *template.Template {
	all := template.New("")
	entries, _ := templateFolder.ReadDir("templates")
	for _, entry := range entries {
		source, _ := templateFolder.ReadFile("templates/" + entry.Name())
		template.Must(all.Parse(withoutIndents(string(source))))
	}
	return all
})

// withoutIndents lets templates be laid out for reading, at no cost on the line.
func withoutIndents(source string) string {
	var joined strings.Builder
	for line := range strings.Lines(source) {
		joined.WriteString(strings.Trim(line, "\t\r\n"))
	}
	return joined.String()
}

// execute panics at a fault, which can only be in the template.
func execute[T any](name string, data T) string {
	var markup strings.Builder
	if err := templates().ExecuteTemplate(&markup, name, data); err != nil {
		panic(err)
	}
	return markup.String()
}

// A scope is what a template is given: the view, and the block of it that is being drawn.
type scope struct {
	View     *view.View
	Block    view.Block
	pictures Pictures // may be nil
}

func (s scope) render(name string) string { return execute(name, s) }

// Draw returns a block's markup, from the template that has its type's name.
func (s scope) Draw(block view.Block) template.HTML {
	if block == nil {
		return ""
	}
	s.Block = block
	return template.HTML(s.render(reflect.Indirect(reflect.ValueOf(block)).Type().Name()))
}

// Page returns the view's body if it is a page.
func (s scope) Page() *view.Page {
	page, _ := s.View.Body.(*view.Page)
	return page
}

// Table returns the view's body if it is a table.
func (s scope) Table() *view.Table {
	table, _ := s.View.Body.(*view.Table)
	return table
}

// Piles returns the places of a table, with no cards on them.
func (scope) Piles() []pile { return pilesOf(&view.Table{}) }

// HasForm reports whether the page has one.
func (s scope) HasForm() bool {
	page := s.Page()
	return page != nil && (page.Form() != nil || page.Fields() != nil)
}

// Picture returns the address of one of the sysop's, or "" if there is none.
func (s scope) Picture(art view.Art) string {
	if s.pictures == nil || s.pictures(art) == nil {
		return ""
	}
	return pictureAddresses[art]
}

var toneClasses = [...]string{
	view.StrongTone:    "strong",
	view.HeadingTone:   "heading",
	view.AsideTone:     "aside",
	view.GoodTone:      "good",
	view.AlarmTone:     "alarm",
	view.HighlightTone: "highlight",
	view.KeyTone:       "",
}

// A phrase is a span as its template needs it.
type phrase struct {
	view.Span
	Class  string
	IsKey  bool
	Button *button // its words take the place of a key's name
}

// Spans returns a text's markup, with no paragraph round it.
func (s scope) Spans(text view.Text) template.HTML {
	phrases := make([]phrase, len(text))
	for i, span := range text {
		phrases[i] = phrase{Span: span, Class: toneClasses[span.Tone], IsKey: span.Tone == view.KeyTone}
		if phrases[i].IsKey {
			phrases[i].Button = s.buttonForKey(span.Text)
		}
	}
	return template.HTML(execute("phrases", phrases))
}

// IsHeading reports whether a text is nothing else.
func (scope) IsHeading(text view.Text) bool {
	return len(text) == 1 && text[0].Tone == view.HeadingTone
}
