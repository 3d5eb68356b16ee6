package store

import "fmt"

// TrySave commits a page as a move would, and changes nothing. An UPDATE to the same
// value would not do, since SQLite leaves out the write.
func (s *Store) TrySave() error {
	return s.exec(survivesKill, fmt.Sprint("PRAGMA user_version = ", NewestFormat))
}
