package line

// A Page is a line to the game's own web page. Each Write is one message, and what is
// read is lines of JSON.
type Page interface {
	Line
	// Hello is what the page said as it called.
	Hello() Hello
	// Grant returns a word, good once, for which the page gets a token in a cookie that its
	// script cannot read. Unless it is lasting, the cookie goes when the browser closes.
	Grant(token string, lasting bool) string
	// Revoke lets the page clear the cookie, if that still has this token.
	Revoke(token string)
}

// A Hello leads back to a game. It is all the caller's word.
type Hello struct {
	Token       string // from the cookie
	Tab, Secret string // name the last call of this page, and prove it
	Bookmark    string
	Plain       bool // it shows only lines of text
}
