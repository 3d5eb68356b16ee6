package store

import (
	"bytes"
)

// Carried is what a restore has taken over from the database that it replaced, so that it
// lets nobody back in. The lists have names, as others see them.
type Carried struct {
	Bans, Passwords, Names []string
	Removals, Invitations  []string // of a league's BBSes
	BBSNames               []string
	// Hidden are kept off a league's tables, and HiddenAgain are so after they were let back.
	Hidden, HiddenAgain []string
	// Undeleted are back after a deletion, and banned. Unmerged are back after a merge,
	// and BannedAgain after their ban was lifted.
	Undeleted, Unmerged, BannedAgain []string
	// Unread means that the database was missing, or too damaged to give all of this.
	Unread bool
}

// A carrier changes a restored database to keep what the present one says of access.
type carrier struct {
	statements
	Carried
	backup, present access
	// related means that the two are of one installation, and newer that the present one
	// also has every change of the backup's. Otherwise only what shuts out is carried.
	related, newer bool
}

func (t *tx) carry(present access) (Carried, error) {
	backup := readAccess(t)
	if backup.fault != nil {
		return Carried{}, backup.fault
	}
	before, now := backup.installation, present.installation
	c := carrier{statements: statements{tx: t}, backup: backup, present: present}
	c.Unread = present.fault != nil
	// Without its secret, the numbers and times of joining still tell players apart.
	c.related = now.Secret == nil || bytes.Equal(now.Secret, before.Secret)
	c.newer = c.related && (now.Secret == nil || now.AccessChanges >= before.AccessChanges)
	c.carryPlayers()
	c.carryLeague()
	// A game that was closed for the restore stays closed.
	c.exec("UPDATE installation SET closing_words = ?", now.closingWords())
	if c.related {
		c.exec("UPDATE installation SET access_changes = max(access_changes, ?), packed = max(packed, ?)",
			now.AccessChanges, now.Packed)
	}
	return c.Carried, c.err
}
