package page

import "sync"

// mostCached bounds a cache, since every deal's number is a page of its own.
const mostCached = 64

// A fileCache keeps files by all that they are made from. The zero value is ready for use.
type fileCache[Source comparable] struct {
	mu    sync.Mutex
	files map[Source]func() *file
}

// get makes a file once, however many ask for it together.
func (c *fileCache[Source]) get(source Source, create func(Source) *file) *file {
	c.mu.Lock()
	cached := c.files[source]
	if cached == nil {
		if c.files == nil || len(c.files) == mostCached {
			c.files = map[Source]func() *file{}
		}
		cached = sync.OnceValue(func() *file { return create(source) })
		c.files[source] = cached
	}
	c.mu.Unlock()
	return cached()
}
