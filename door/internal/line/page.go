package line

// A Page is a line to the game's own web page, which has more than a screen:
// text fields, buttons, a clipboard and a memory. No other line is told any of it.
type Page interface {
	Line
	// Ticket is what the page kept from its last call.
	Ticket() Ticket
	// Tell sends the state that goes with the next output, if it is new. A
	// failure shows in the next Write.
	Tell(PageState)
}

// A Ticket leads back to a game. It is the caller's word until the token is checked.
type Ticket struct {
	Token string `json:"token"`
	Game  string `json:"game"` // the ID of the mode on the table, if one is
}

// PageState is all that the page needs to know besides the screen.
type PageState struct {
	Ticket   Ticket    `json:"ticket"`
	Title    string    `json:"title"`
	Plain    bool      `json:"plain"`
	Field    Field     `json:"field,omitzero"`
	Commands []Command `json:"commands,omitempty"`
	Copy     string    `json:"copy,omitempty"`   // for the clipboard
	Ending   string    `json:"ending,omitempty"` // why the call is over, as in the log
	Farewell string    `json:"farewell,omitempty"`
}

// A Field is a line of text that the screen is asking for.
type Field struct {
	Label string    `json:"label"`
	Holds FieldKind `json:"holds"`
	Limit int       `json:"limit"`
	Try   int       `json:"try"` // goes up when the same question is asked again
}

// A FieldKind tells a password manager what a field is for, in HTML's words.
type FieldKind string

// The kinds of field, besides the zero one for any other text.
const (
	HandleField      FieldKind = "username"
	PasswordField    FieldKind = "current-password"
	NewPasswordField FieldKind = "new-password"
)

// A Command is a key that the screen names.
type Command struct {
	Key  string `json:"key"`
	Cap  string `json:"cap"`
	Does string `json:"does"`
}
