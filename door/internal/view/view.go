// Package view is what lies between the screens and whatever draws them. A [View]
// says what there is and what can be done, never how it looks; an [Input] is a
// command on its way back. All of it is data, and none of it is a hidden card.
package view

// A View is all that a screen shows and offers at one moment.
type View struct {
	// Screen goes up whenever the caller comes to another screen.
	Screen  int
	Title   Text
	Figures []Figure
	Body    Body

	// Status is true of the screen as it stands. KeysTip follows it on a front that
	// is worked by keys.
	Status  string
	KeysTip string
	Race    *Race // nil unless two players are racing

	Commands []Command
	// Question, if there is one, takes all input until it is answered.
	Question *Question

	// Message answers the last command. Announcement tells, for those who cannot
	// see it, what the last command has changed.
	Message      Message
	Announcement Message
	// Waiting says what is being worked out, in case that takes long.
	Waiting string
	Notice  Notice

	MinutesLeft int // of the call; 0 without a limit
	// InGame is set while a game is on the table, even behind help or options.
	InGame bool
	Looks  Looks

	// First is set where there is no screen to go back to.
	First bool
	// Bookmark, if set, leads back here in a later call.
	Bookmark string
	// Link, if set, is an address at which anyone can see this, relative to the game's own.
	Link string
}

// The bookmarks that links lead to. The last two are followed by a number.
const (
	DailyBookmark = "daily"
	DealBookmark  = "deal"
	GameBookmark  = "game"
)

// Bookmark returns one of a kind that needs more, such as a number.
func Bookmark(kind, which string) string { return kind + "-" + which }

// A Body is a [*Page], a [*Table] or a [Picture].
type Body interface{ isBody() }

func (*Page) isBody()   {}
func (*Table) isBody()  {}
func (Picture) isBody() {}

// A Picture is one of the sysop's, with the screen to itself.
type Picture struct{ Art Art }

// An Art names a picture that the sysop may have supplied.
type Art int

// The pictures.
const (
	NoArt Art = iota
	WelcomeArt
	TitleArt
	WinArt
	BulletinArt
)

// A TopLine is the part of a view that a game's clock changes.
type TopLine struct {
	Title       Text
	Figures     []Figure
	MinutesLeft int
}

// TopLine returns that part of the view.
func (v *View) TopLine() TopLine {
	return TopLine{Title: v.Title, Figures: v.Figures, MinutesLeft: v.MinutesLeft}
}

// A Figure is a named value, such as the score.
type Figure struct {
	Name  string
	Value Span
}

// NewFigure returns a figure that is no player's name.
func NewFigure(name, value string) Figure { return Figure{Name: name, Value: Span{Text: value}} }

// A Message is words that are said once.
type Message struct {
	Text Text
	// Number tells a message from the last, which may have had the same words.
	Number int
}

// A Notice is a message from outside the game.
type Notice struct {
	Message
	// AwaitsKey means that the next input takes the notice away, and does nothing else.
	AwaitsKey bool
}

// A Question is answered by one of its commands. Anything else means no.
type Question struct {
	Text    string
	KeysTip string
	Answers []Command
}

// A Race is how far two players have come.
type Race struct{ Mine, Rivals Lane }

// NewRace returns a race as the player sees it.
func NewRace(myCardsUp int, rival Span, rivalsCardsUp int) *Race {
	return &Race{
		Mine:   Lane{Name: Span{Text: "You"}, CardsUp: myCardsUp},
		Rivals: Lane{Name: rival, CardsUp: rivalsCardsUp},
	}
}

// A Lane is one racer's count of cards on the suit stacks.
type Lane struct {
	Name    Span
	CardsUp int
}

// Offered returns the commands that can be given now.
func (v *View) Offered() []Command {
	if v.Question != nil {
		return v.Question.Answers
	}
	return v.Commands
}

// Form returns the form that is taking text, or nil.
func (v *View) Form() *Form {
	page, isPage := v.Body.(*Page)
	if !isPage || v.Question != nil {
		return nil
	}
	return page.Form()
}
