package play

import (
	"strings"
	"testing"

	"soldoor/door/internal/config"
	"soldoor/door/internal/game"
	"soldoor/door/internal/settings"
)

func TestTheShareCardEndsWithTheDailysLinkWhereThatIsKnown(t *testing.T) {
	for want, web := range map[string]config.Web{
		"] 0/30":                         {},
		"\nhttps://cards.test/daily":     {Domain: "cards.test"},
		"\nhttps://bbs.test/cards/daily": {Domain: "cards.test", URL: "https://bbs.test/cards/"},
	} {
		s := &Service{settings: settings.New(&config.Config{Web: web})}
		if card := strings.Join(s.ShareCard(game.Result{}), "\n"); !strings.HasSuffix(card, want) {
			t.Errorf("with %+v:\n%s", web, card)
		}
	}
}
