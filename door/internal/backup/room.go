package backup

import "fmt"

const megabyte = 1 << 20

// freeSpace is a variable so that a test can fill the disk.
var freeSpace = freeOnDisk

// withSpare adds to a copy's size what the game needs after it: SQLite's log grows with
// the database, up to a limit.
func withSpare(size int64) int64 { return size + min(size, 128*megabyte) + 4*megabyte }

// needRoom refuses a copy that the folder's disk has no room for.
func needRoom(dir string, bytes int64) error {
	free, known := freeSpace(dir)
	if !known || free >= bytes {
		return nil
	}
	const refusal = "there is no room for a copy of the database in %s (%s is needed, and %d MB is free)"
	return fmt.Errorf(refusal+": free some space", dir, megabytes(bytes), free/megabyte)
}

func megabytes(bytes int64) string { return fmt.Sprintf("%d MB", (bytes+megabyte-1)/megabyte) }
