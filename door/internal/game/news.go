package game

import (
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"time"
)

// News is one thing that has happened.
type News struct {
	ID   int64
	Time time.Time
	Kind string
	Text string   // a sentence, with a Mention in place of each player's name
	For  PlayerID // if set, it is that player's own affair, which nobody else sees
	// Result, if set, takes the news with it when it is struck.
	Result int64
	// Topic, if set, makes the news replace any earlier on that topic.
	Topic string
	// Names has the present name of each player mentioned, in news that has been read.
	Names map[PlayerID]string
}

// Mention stands for a player in the text of news. Readers get the name that the
// player has by then, and no item that names someone banned or deleted.
func Mention(player PlayerID) string { return fmt.Sprintf("\x1f%d\x1f", player) }

var mention = regexp.MustCompile("\x1f[0-9]+\x1f")

// Naming returns the text with what name gives in place of each Mention.
func (n News) Naming(name func(PlayerID) string) string {
	return mention.ReplaceAllStringFunc(n.Text, func(found string) string { return name(mentioned(found)) })
}

func mentioned(mention string) PlayerID {
	id, _ := strconv.ParseInt(mention[1:len(mention)-1], 10, 64) // too many digits name nobody
	return PlayerID(id)
}

// Parts goes through news that has been read: words, with no player, and names, each with theirs.
func (n News) Parts() iter.Seq2[string, PlayerID] {
	return func(yield func(string, PlayerID) bool) {
		done := 0
		for _, at := range mention.FindAllStringIndex(n.Text, -1) {
			player := mentioned(n.Text[at[0]:at[1]])
			if !yield(n.Text[done:at[0]], 0) || !yield(n.Names[player], player) {
				return
			}
			done = at[1]
		}
		yield(n.Text[done:], 0)
	}
}

// String returns news that has been read as plain text.
func (n News) String() string {
	return n.Naming(func(player PlayerID) string { return n.Names[player] })
}
