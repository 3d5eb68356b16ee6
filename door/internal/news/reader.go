package news

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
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
	read    store.NewsRead // in earlier calls
	shown   map[int64]bool // in this one
}

// Reader begins a call. Even with an error it returns one, which may lack the latest news.
func (s *Service) Reader(player game.PlayerID) (*Reader, error) {
	read, err := s.store.News.Read(player)
	return &Reader{service: s, player: player, read: read, shown: map[int64]bool{}}, errors.Join(err, s.tellChanges())
}

// Shown notes that an item has been on the player's screen. Nothing else makes it read.
func (r *Reader) Shown(n game.News) {
	if r.IsNew(n) {
		r.shown[n.ID] = true
	}
}

// Close ends the call. After a kill the player is shown the same news again.
func (r *Reader) Close() error {
	if r.player == 0 || len(r.shown) == 0 {
		return nil
	}
	return r.service.store.News.MarkShown(r.player, slices.Collect(maps.Keys(r.shown)))
}

// IsNew reports whether no earlier call has shown an item.
func (r *Reader) IsNew(n game.News) bool {
	return n.ID > r.read.UpTo && !slices.Contains(r.read.After, n.ID)
}

// Unread returns what no earlier call has shown, the most pressing first. Even
// with an error it may return some.
func (r *Reader) Unread() ([]game.News, error) {
	behind := r.service.events.EndOverdue()
	news, err := r.list(r.read.UpTo, MostUnread+len(r.read.After))
	return slices.DeleteFunc(news, func(n game.News) bool { return !r.IsNew(n) }), cmp.Or(err, behind)
}

// All returns the unread news as Unread does, and then the rest, the newest first.
func (r *Reader) All() ([]game.News, error) {
	behind := r.service.gather()
	news, err := r.list(0, mostListed)
	return news, cmp.Or(err, behind)
}

func (r *Reader) list(after int64, limit int) ([]game.News, error) {
	news, err := r.service.read(everyone, after, limit)
	if err != nil {
		return nil, err
	}
	if r.player != everyone {
		own, err := r.service.read(r.player, after, limit)
		if err != nil {
			return nil, err
		}
		news = append(news, own...)
	}
	slices.SortFunc(news, func(a, b game.News) int {
		return cmp.Or(cmp.Compare(r.groupOf(a), r.groupOf(b)), cmp.Compare(b.ID, a.ID))
	})
	return news, nil
}

// A group is a part of a reader's list.
type group int

// First comes what may need an answer, and the sysop is not crowded out.
const (
	ownAffairs group = iota
	beingPassed
	sysopsPosts
	publicNews
	remarks
	alreadyRead
)

func (r *Reader) groupOf(n game.News) group {
	switch {
	case !r.IsNew(n):
		return alreadyRead
	case n.Kind == passed:
		return beingPassed
	case n.For != everyone:
		return ownAffairs
	case n.Kind == post:
		return sysopsPosts
	case n.Kind == remark:
		return remarks
	}
	return publicNews
}
