package news

import (
	"cmp"
	"errors"
	"slices"

	"soldoor/door/internal/game"
)

const (
	// MostUnread is how many of a player's own affairs, and how much public
	// news, the menu chooses from.
	MostUnread = 20
	// mostListed is the same for the whole list.
	mostListed = 200
)

// A Reader is one player, or a guest, for the length of a call. What was new when
// the call began stays new until it ends.
type Reader struct {
	service *Service
	player  game.PlayerID
	read    int64 // the latest news of earlier calls
	shown   int64
}

// Reader begins a call. Even with an error it returns one, which may lack the latest news.
func (s *Service) Reader(player game.PlayerID) (*Reader, error) {
	read, err := s.store.News.LastRead(player)
	return &Reader{service: s, player: player, read: read}, errors.Join(err, s.catchUp())
}

// Close ends the call. After a kill the player is shown the same news again.
func (r *Reader) Close() error {
	if r.player == 0 || r.shown <= r.read {
		return nil
	}
	return r.service.store.News.MarkRead(r.player, r.shown)
}

// IsNew reports whether news has come since the player's last call.
func (r *Reader) IsNew(n game.News) bool { return n.ID > r.read }

// Unread returns what has happened since the last call, the most pressing first.
func (r *Reader) Unread() ([]game.News, error) { return r.list(r.read, MostUnread) }

// All returns the unread news as Unread does, and then the rest, the newest first.
func (r *Reader) All() ([]game.News, error) {
	if err := r.service.catchUp(); err != nil {
		return nil, err
	}
	return r.list(0, mostListed)
}

func (r *Reader) list(after int64, limit int) ([]game.News, error) {
	news, err := r.service.read(0, after, limit)
	if err == nil && r.player != 0 {
		var own []game.News
		own, err = r.service.read(r.player, after, limit)
		news = append(news, own...)
	}
	if err != nil {
		return nil, err
	}
	for _, n := range news {
		r.shown = max(r.shown, n.ID)
	}
	slices.SortFunc(news, func(a, b game.News) int { return cmp.Or(r.rank(a)-r.rank(b), cmp.Compare(b.ID, a.ID)) })
	return news, nil
}

// rank puts first what may need an answer, and keeps the sysop from being crowded out.
func (r *Reader) rank(n game.News) int {
	switch own := n.For != 0; {
	case !r.IsNew(n):
		return 5
	case own && n.Kind != passed:
		return 0
	case own:
		return 1
	case n.Kind == post:
		return 2
	case n.Kind != remark:
		return 3
	}
	return 4
}
