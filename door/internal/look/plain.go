package look

import (
	"cmp"
	"strconv"
	"strings"

	"soldoor/door/internal/view"
)

// A section is a block of a screen in plain mode.
type section struct {
	lines []string
	// state, if set, decides in place of lines whether the section has changed.
	state string
}

// Print appends what is new in a view, as short lines of ASCII.
func (t *Terminal) Print(dst []byte, v *view.View) []byte {
	p, style := &t.printer, t.Style()
	f := flow{style: style, typed: t.field.text}
	sections := f.sections(v)
	var lines []string
	for i, s := range sections {
		if p.changed(i, s) {
			lines = append(lines, s.lines...)
			if i == 0 {
				dst = append(p.endLine(dst), "\r\n"...) // sets a new screen off from the last
			}
		}
	}
	said := style.inked(unsaid(&p.said, v.Message))
	announced := style.inked(unsaid(&p.announced, v.Announcement))
	lines = append(lines, style.inked(unsaid(&p.noticed, v.Notice.Message)), cmp.Or(said, announced))

	status := statusWithTip(v)
	if p.changed(len(sections), section{state: status}) && v.Question == nil {
		lines = append(lines, status)
	}
	// A question must be the last thing read.
	if v.Question != nil && (v.Question != p.asked || strings.Join(lines, "") != "") {
		lines = append(lines, questionInWords(v.Question))
	}
	p.asked = v.Question
	return p.print(dst, lines, t.prompt(v), style.plainWidth())
}

// unsaid returns a message's words once.
func unsaid(last *int, m view.Message) view.Text {
	if m.Number == *last {
		return nil
	}
	*last = m.Number
	return m.Text
}

func (t *Terminal) prompt(v *view.View) string {
	form := v.Form()
	switch {
	case form == nil:
		return "> "
	case t.facts.EchoesKeys:
		return form.Label + ": "
	}
	return form.Label + ": " + shownText(form, t.field.text)
}

// PrintLast appends a call's last words, in either mode, on lines of their own.
func (t *Terminal) PrintLast(dst []byte, words string) []byte {
	return t.printer.print(dst, []string{harmless(words)}, "", t.Style().plainWidth())
}

func (f flow) sections(v *view.View) []section {
	keys := section{lines: []string{keysInWords(v)}}
	switch body := v.Body.(type) {
	case *view.Table:
		return f.tableSections(v, body)
	case *view.Page:
		title := strings.ToUpper(f.style.inked(v.Title))
		title = strings.TrimSuffix(title+", "+f.figuresInWords(v.Figures), ", ")
		all := []section{{lines: []string{title, f.figuresInWords(timeLeftFigure(v))}, state: title}}
		all = append(all, f.blockSections(body.Banner, body.Blocks)...)
		return append(all, keys)
	}
	return []section{keys}
}

func (f flow) blockSections(blocks ...view.Block) (all []section) {
	cols := f.style.plainWidth()
	for _, block := range blocks {
		switch b := block.(type) {
		case view.Stack:
			all = append(all, f.blockSections(b...)...)
		case view.Beside:
			all = append(all, f.blockSections(b...)...)
		case view.Lobby:
			all = append(all, sectionOf(f.notes(b.News, cols, mostRowsAbove)))
			all = append(all, f.blockSections(b.Menu, b.Leaders, b.Own)...)
		case view.Menu:
			menu := sectionOf(f.menu(b, cols))
			if b.Announced {
				menu.state = strconv.Itoa(len(b.Items))
			}
			all = append(all, menu)
		default:
			all = append(all, sectionOf(f.block(b, cols)))
		}
	}
	return all
}

func sectionOf(rows []row) (s section) {
	for _, r := range rows {
		for _, sp := range r {
			s.lines = append(s.lines, sp.text)
		}
	}
	return s
}

func timeLeftFigure(v *view.View) []view.Figure {
	if v.MinutesLeft == 0 {
		return nil
	}
	return []view.Figure{view.NewFigure(timeLeft, strconv.Itoa(v.MinutesLeft)+" min")}
}

func (f flow) figuresInWords(figures []view.Figure) string {
	words := make([]string, len(figures))
	for i, figure := range figures {
		words[i] = figure.Name + " " + f.style.words(figure.Value)
	}
	return strings.Join(words, ", ")
}

func keysInWords(v *view.View) string {
	if _, playable := playableTable(v); playable {
		return tableKeysInWords(v.Commands)
	}
	var words []string
	for _, l := range appendScreensLegends(nil, v) {
		if !l.off {
			words = append(words, l.keys+" "+l.label)
		}
	}
	return "Keys: " + strings.Join(words, ", ")
}
