package admin

import (
	"errors"
	"fmt"
	"slices"

	"soldoor/door/internal/game"
	"soldoor/door/internal/store"
)

// NewsAfter returns the public news after an ID, the oldest first.
func (a *Admin) NewsAfter(id int64) ([]game.News, error) {
	items, err := a.News.After(id)
	slices.Reverse(items)
	return items, err
}

// PostNews adds the sysop's words to the news. With an ID, they are saved.
func (a *Admin) PostNews(text string) (id int64, err error) {
	if id, err = a.News.Post(text); err != nil {
		return 0, err
	}
	a.Log.Info("sysop posted news", "id", id)
	return id, a.republish()
}

// RemoveNews takes down a post, a remark or any other public news.
func (a *Admin) RemoveNews(id int64) error {
	err := a.Store.News.Remove(id)
	if errors.Is(err, store.ErrNotFound) {
		return fmt.Errorf("there is no news with the number %d: %q lists them", id, "soldoor news")
	}
	if err != nil {
		return err
	}
	a.Log.Info("sysop removed news", "id", id)
	return a.republish()
}
