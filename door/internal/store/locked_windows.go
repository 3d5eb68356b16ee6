package store

// isLocked need not ask: Windows lets nobody remove or replace SQLite's open files.
func isLocked(string) bool { return false }
