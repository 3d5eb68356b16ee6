package game

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// NewsKept is how long news lasts.
const NewsKept = 60 * 24 * time.Hour

// News is one thing that has happened.
type News struct {
	ID   int64
	Time time.Time
	Kind string
	Text string   // a sentence, with a Mention in place of each player's name
	For  PlayerID // if set, it is that player's own affair, which nobody else sees
}

// Mention stands for a player in the text of news. Readers get the name that the
// player has by then, and no item that names someone banned or deleted.
func Mention(player PlayerID) string { return fmt.Sprintf("\x1f%d\x1f", player) }

var mention = regexp.MustCompile("\x1f[0-9]+\x1f")

// Mentions returns the players whom the text names, in order, and the text with
// gap in place of each.
func (n News) Mentions(gap string) (players []PlayerID, text string) {
	text = mention.ReplaceAllStringFunc(n.Text, func(found string) string {
		id, _ := strconv.ParseInt(found[1:len(found)-1], 10, 64) // too many digits name nobody
		players = append(players, PlayerID(id))
		return gap
	})
	return players, text
}
