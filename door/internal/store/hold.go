package store

import (
	"path/filepath"

	"soldoor/door/internal/store/inuse"
)

// holdFolder keeps other machines from a database. It must come before SQLite opens that, even to read.
func holdFolder(database string) (*inuse.Hold, error) {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target // SQLite keeps its other files there
	}
	return inuse.Take(filepath.Dir(database))
}
