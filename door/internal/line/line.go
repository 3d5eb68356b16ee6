// Package line is what every way in yields: a byte stream, with what is known
// of the terminal and of the caller. Nothing above it knows which way it was.
package line

import (
	"io"
	"net/netip"
	"time"
)

// WriteTimeout is how long a Write waits for a caller who has stopped reading.
const WriteTimeout = 10 * time.Second

// A Line carries keys in and screen output out, with any protocol removed.
//
// One goroutine reads while another writes. Read fails once the caller has
// hung up, Write fails after WriteTimeout, and Close ends a waiting Read.
type Line interface {
	io.ReadWriteCloser
	// Terminal is what is known so far; it can change during a call.
	Terminal() Terminal
	// Changed signals that Terminal has changed. It is nil if it never will.
	Changed() <-chan struct{}
}

// Parts make a Line of a connection and what a protocol has wrapped around it.
type Parts struct {
	*Claims
	io.Reader
	io.Writer
	io.Closer
}

// Graphics says whether a terminal draws ANSI.
type Graphics uint8

// What a host has said about ANSI.
const (
	GraphicsUnknown Graphics = iota
	GraphicsANSI
	GraphicsNone
)

// Charset names a character set as sysop.toml does.
type Charset string

// The character sets that a host or a sysop can name.
const (
	CharsetUnknown Charset = ""
	CharsetCP437   Charset = "cp437"
	CharsetUTF8    Charset = "utf-8"
	CharsetASCII   Charset = "ascii"
)

// Terminal holds claims about the far end. A zero field is unknown.
type Terminal struct {
	Type       string // lower-case printable ASCII, such as "syncterm"
	Cols, Rows int
	Graphics   Graphics
	Charset    Charset
	// WholeLines is set while the client has not agreed to character mode,
	// so it may echo by itself and send nothing until Enter, as netcat does.
	WholeLines bool
}

// Privacy is what is known of a name that a host gives.
type Privacy uint8

// The kinds of name.
const (
	Public        Privacy = iota // an alias, or a real name that the sysop has asked for
	MayBePrivate                 // perhaps a real name, or a login
	MayBePassword                // is not even stored, or shown to its owner
)

// Caller is who is on a line.
type Caller struct {
	// Realm names whoever vouches for the caller, and keeps one voucher's
	// players apart from another's. With no realm the caller must sign in.
	Realm string
	Name  string // as given, and so not yet safe to show
	// Privacy says whether Name may be shown to others.
	Privacy Privacy
	// RealName, if the host gives one beside an alias, helps to tell users apart. It is never stored.
	RealName string
	// UniqueNames means that no two of the host's users have one Name.
	UniqueNames bool
	// FormerName is tried before Name to find the caller's record, but starts none.
	FormerName string
	User       string // the host's user number, if it has one
	Node       string
	// Level is the security level in a drop file. Nothing that comes over a network sets it.
	Level int
	// AtShell means that they have run "soldoor admin", and so could run any command.
	AtShell bool
	Addr    netip.Addr
	// Handle is one to offer at the sign-in, such as an SSH user name. It proves nothing.
	Handle string
	// Encrypted means that a password does not cross the network in clear.
	Encrypted bool
	// Relayed means that Addr is a proxy's, which has not been believed about its caller.
	Relayed bool
	// Deadline is when the host wants the caller back; zero for never.
	Deadline time.Time
}

// InClear reports whether others could read the caller's password on its way here.
func (c Caller) InClear() bool {
	isLocal := c.Addr.IsLoopback() && !c.Relayed
	return c.Realm == "" && !c.Encrypted && !isLocal
}
