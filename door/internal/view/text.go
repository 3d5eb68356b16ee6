package view

import (
	"slices"
	"strings"

	"soldoor/door/internal/game"
)

// A Tone is what a stretch of text is for, which a front gives a colour or a face.
type Tone uint8

// The tones.
const (
	PlainTone Tone = iota
	StrongTone
	HeadingTone
	AsideTone
	GoodTone
	AlarmTone
	HighlightTone // stands out from all else on its screen
	KeyTone       // the name of a key
)

// A Span is text in one tone. Whatever it holds is shown as text.
type Span struct {
	Text string
	Tone Tone
	// Player is set where the text is a player's name. A front that cannot show the
	// name can then tell it from others.
	Player game.PlayerID
}

// Text is a paragraph.
type Text []Span

// Blank is a line with nothing on it.
var Blank = Text{}

// Plain starts a text with ordinary words, if there are any.
func Plain(words string) Text { return Text(nil).Plain(words) }

// Strong starts a text with words that matter most.
func Strong(words string) Text { return Text(nil).Strong(words) }

// Heading returns a heading.
func Heading(words string) Text { return Text(nil).In(HeadingTone, words) }

// Aside starts a text with words that matter least.
func Aside(words string) Text { return Text(nil).In(AsideTone, words) }

// Good starts a text with good news.
func Good(words string) Text { return Text(nil).In(GoodTone, words) }

// Alarm starts a text with bad or urgent news.
func Alarm(words string) Text { return Text(nil).In(AlarmTone, words) }

// Key starts a text with the name of a key.
func Key(name string) Text { return Text(nil).Key(name) }

// Name returns a player's name.
func Name(name string, player game.PlayerID) Span { return Span{Text: name, Player: player} }

// News returns an item of news, with the names in it in a tone of their own.
func News(item game.News, words, names Tone) (text Text) {
	for part, player := range item.Parts() {
		if player == 0 {
			text = text.In(words, part)
		} else {
			text = text.Add(Name(part, player).In(names))
		}
	}
	return text
}

// In returns the span in another tone.
func (s Span) In(tone Tone) Span {
	s.Tone = tone
	return s
}

// Add returns the text with more at its end.
func (t Text) Add(spans ...Span) Text { return append(slices.Clip(t), spans...) }

// In adds words in a tone.
func (t Text) In(tone Tone, words string) Text {
	if words == "" {
		return t
	}
	return t.Add(Span{Text: words, Tone: tone})
}

// Plain adds ordinary words.
func (t Text) Plain(words string) Text { return t.In(PlainTone, words) }

// Strong adds words that matter most.
func (t Text) Strong(words string) Text { return t.In(StrongTone, words) }

// Key adds the name of a key.
func (t Text) Key(name string) Text { return t.In(KeyTone, name) }

// String returns the words alone.
func (t Text) String() string {
	var words strings.Builder
	for _, span := range t {
		words.WriteString(span.Text)
	}
	return words.String()
}
