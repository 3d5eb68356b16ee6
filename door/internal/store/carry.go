package store

import (
	"bytes"
	"cmp"

	"soldoor/door/internal/game"
)

// Carried is what a restore has taken over from the database that it replaced, so that it
// lets nobody back in. The lists have names, as others see them.
type Carried struct {
	Bans, Passwords, Names []string
	Removals, Invitations  []string // of a league's BBSes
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

func (c *carrier) carryLeague() {
	before, now := c.backup.league, c.present.league
	isHub := c.backup.hub.Seed != nil && bytes.Equal(c.backup.hub.Seed, c.present.hub.Seed)
	isMember := before.Invitation != "" && now.Invitation != "" && before.Name == now.Name && before.BBS == now.BBS
	if c.newer && (isHub || isMember) {
		c.exec("UPDATE league SET address = ?, invitation = ?", now.Address, now.Invitation)
		if now.Invitation != before.Invitation {
			c.Invitations = append(c.Invitations, now.BBS)
		}
	}
	if !isHub {
		return
	}
	known := map[string]bbsAccess{}
	for _, bbs := range c.backup.bbses {
		known[bbs.lastingName()] = bbs
	}
	for _, bbs := range c.present.bbses {
		if bbs.State != game.BBSHub && (c.newer || bbs.isOut()) {
			c.carryBBS(known[bbs.lastingName()], bbs)
		}
	}
}

// carryBBS takes a zero before for a BBS that was invited after the backup.
func (c *carrier) carryBBS(before, now bbsAccess) {
	if before.ID == 0 {
		before.ID = c.number("INSERT OR IGNORE INTO hub_bbses (name, first_name, state) VALUES (?, ?, ?) RETURNING id",
			now.Name, now.FirstName, now.State)
	}
	c.exec("UPDATE hub_bbses SET state = ?, invitation = ?, used = ?, key = ? WHERE id = ?",
		now.State, now.Invitation, now.Used, now.Key, before.ID)
	// Another key is another installation, which could neither ban nor strike what the last one sent.
	if now.isOut() || !bytes.Equal(now.Key, before.Key) {
		c.forgetResults(before.ID)
	}
	switch {
	case now.isOut() && now.State != before.State:
		c.Removals = append(c.Removals, now.Name)
	case !bytes.Equal(now.Invitation, before.Invitation):
		c.Invitations = append(c.Invitations, now.Name)
	}
}

func (b bbsAccess) isOut() bool { return b.State == game.BBSRemoved || b.State == game.BBSLeft }

func (b bbsAccess) lastingName() string { return *cmp.Or(b.FirstName, &b.Name) }
